// Julia's advisories for the C libraries that it builds, which follow NVD closely. Each is TOML above Markdown.
// https://github.com/JuliaLang/SecurityAdvisories.jl
import { cvesIn } from "../../../detectors/identifiers.js";
import { type Advisory, advisoryOf, linked } from "../advisory.js";

export function advisoryOfJulia(page: string): Advisory {
  const [, head = "", description = ""] = /^```toml\s(.*?)^```(.*)/ms.exec(page) ?? [];
  const lines = (key: string) => [...head.matchAll(new RegExp(`^${key} = (.*)`, "gm"))].map(([, value]) => value);
  const strings = (key: string) => lines(key).flatMap((line) => [...line.matchAll(/"([^"]*)"/g)].map(([, one]) => one));
  if (lines("withdrawn").length) return advisoryOf({ cves: [] });
  // Its ranges are not read: each ends at Julia's next build after the versions that NVD lists, fixed or not.
  const names = strings("pkg").flatMap((name) => /^(\w+)_jll$/.exec(name)?.[1] ?? []);
  return advisoryOf({
    cves: cvesIn(strings("upstream").join()),
    published: lines("published").sort()[0]?.slice(0, 10) ?? null,
    modified: lines("modified")[0]?.slice(0, 10) ?? null,
    description: description.replace(/^# .*/m, "").replaceAll("`", "").trim(),
    vectors: strings("score"),
    affected: names.map((name) => ({ name, isUnsure: true })),
    ...linked(strings("references").map((url) => ({ url }))),
  });
}
