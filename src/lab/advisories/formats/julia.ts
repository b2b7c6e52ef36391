// Julia's advisories for the C libraries that it builds, which follow NVD closely. Each is TOML above Markdown.
// https://github.com/JuliaLang/SecurityAdvisories.jl
import { cvesIn } from "../../../detectors/identifiers.js";
import { type Advisory, advisoryOf, linked } from "../advisory.js";

export function advisoryOfJulia(page: string): Advisory {
  const [, head = "", description = ""] = /^```toml\s(.*?)^```(.*)/ms.exec(page) ?? [];
  const lines = (key: string) => [...head.matchAll(new RegExp(`^${key} = (.*)`, "gm"))].map(([, value]) => value);
  const strings = (key: string) => lines(key).flatMap((line) => [...line.matchAll(/"([^"]*)"/g)].map(([, one]) => one));
  if (lines("withdrawn").length) return advisoryOf({ cves: [] });
  // Its ranges end at Julia's next build after NVD's range. That is news only where NVD did not copy it from the text.
  const isNews = !/\d\.\d/.test(description);
  const packages = [...head.matchAll(/^pkg = "(\w+)_jll"\s+ranges = (.*)/gm)];
  return advisoryOf({
    cves: cvesIn(strings("upstream").join()),
    published: lines("published").sort()[0]?.slice(0, 10) ?? null,
    modified: lines("modified")[0]?.slice(0, 10) ?? null,
    description: description.replace(/^# .*/m, "").replaceAll("`", "").trim(),
    vectors: strings("score"),
    affected: packages.map(([, name, ranges]) => ({
      name,
      isUnsure: true,
      patchedIn: isNews ? [...ranges.matchAll(/< ([\d.]+)/g)].map(([, version]) => version) : [],
    })),
    ...linked(strings("references").map((url) => ({ url }))),
  });
}
