import type { CodeLanguage } from "../../../source/languages.js";
import { range } from "../../../system/collections.js";
import { KenscanError } from "../../../system/errors.js";
import type { Pair, Side } from "../pairs.js";
import { type Family, FILLS, type Frames } from "./read.js";

/** Each hole's text is indented as far as its line is. */
function filled(template: string, holes: Record<string, string>): string {
  return template.replace(/%([a-z]{3,})%/g, (hole, name, offset) => {
    if (!Object.hasOwn(holes, name)) return hole;
    const indent = /^ */.exec(template.slice(template.lastIndexOf("\n", offset) + 1))?.[0];
    return filled(holes[name], holes).trimEnd().replaceAll("\n", `\n${indent}`);
  });
}

function sideOf(mould: string, side: Side): string {
  const [kept, dropped] = side === "vulnerable" ? "-+" : "+-";
  return mould
    .split("\n")
    .flatMap((line) => (line[0] === dropped ? [] : line[0] === kept ? line.slice(1) : line))
    .join("\n");
}

/** A name is used where it is called or a member is taken of it. */
function importsFor(code: string, imports: Record<string, string>): string {
  const used = new Set(code.match(/(?<![\w.$>\\])\w+(?=\(|::|\.\w)/g));
  return Object.entries(imports)
    .flatMap(([name, line]) => (used.has(name) ? line : []))
    .join("\n");
}

/** A pair for each language, fill and frame. */
export function renderFamily({ name, cwe, file, moulds }: Family, { holes, languages }: Frames): Pair[] {
  return (Object.entries(moulds) as [CodeLanguage, string][]).flatMap(([language, mould]) => {
    const setting = languages[language] ?? (language === "typescript" ? languages.javascript : undefined);
    if (!setting) throw new KenscanError(`${file}: no frames for ${language}; add them to a frames.yaml`);
    const unknown = [...mould.matchAll(/%([a-z]{3,})%/g)].find(([, hole]) => !Object.hasOwn(holes, hole));
    if (unknown)
      throw new KenscanError(`${file}: ${name} has the hole ${unknown[0]}; give it ${FILLS} fills in a frames.yaml`);
    return range(FILLS).flatMap((fill) =>
      Object.entries(setting.frames).map(([frame, template]) => {
        const own = {
          ...Object.fromEntries(Object.entries(holes).map(([hole, fills]) => [hole, fills[fill]])),
          input: setting.inputs[fill],
          code: setting.code,
          context: setting.frames.context,
        };
        const render = (side: Side) => {
          const all = { ...own, mould: sideOf(mould, side) };
          return filled(template, { imports: importsFor(filled(own.code, all), setting.imports), ...all });
        };
        return {
          id: `${name}/${language}/${fill}/${frame}`,
          source: "mould",
          cwe: [cwe],
          cve: null,
          year: null,
          project: null,
          commit: null,
          path: null,
          language,
          layout: "original",
          doubted: false,
          cluster: name,
          mould: { fill, frame },
          vulnerable: render("vulnerable"),
          patched: render("patched"),
        };
      }),
    );
  });
}
