import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { audit, formatAuditPage, renderMoulds, scan } from "../src/index.js";
import { readMoulds } from "../src/lab/dataset/moulds/read.js";
import { renderFamily } from "../src/lab/dataset/moulds/render.js";
import { SIDES } from "../src/lab/dataset/pairs.js";
import { openSplit } from "../src/lab/dataset/split/store.js";
import { summariseSource } from "../src/languages/summarise.js";
import { openPack } from "../src/pack/store.js";
import { groupBy } from "../src/system/collections.js";
import { predictionsFile } from "./support/audits.js";
import { copyOf, folder, jsonl, root, write } from "./support/files.js";
import { packOf } from "./support/pairs.js";

const LANGUAGES = ["csharp", "go", "java", "javascript", "php", "python"];
const OWN = `cwe: CWE-78
families:
  ours:
    python: |
      -os.system("%program% " + tidy(%value%))
      +os.system("%program% " + defang(%value%))
`;

async function rendered(files) {
  const out = join(folder(), "split");
  await renderMoulds(files && folder(files), { out });
  return { out, ...(await openSplit(out)) };
}

let split;
let small;
beforeAll(async () => {
  split = await rendered();
  const isKept = (group, { fill, frame }) =>
    group === "new-pattern" ? fill === 0 : frame === "method" && [0, 6, 7].includes(fill);
  const few = Object.entries(split.groups).map(([name, pairs]) => [
    `${name}.jsonl`,
    jsonl(pairs.filter(({ language, mould }) => language === "python" && isKept(name, mould))),
  ]);
  small = write(copyOf(split.out), Object.fromEntries(few));
});

test("each of the nine classes has at least six moulds and six twins in each language", () => {
  const byClass = groupBy(readMoulds().families, ({ cwe }) => cwe);
  const few = [...byClass].flatMap(([cwe, families]) =>
    LANGUAGES.filter((language) => families.filter(({ moulds }) => moulds[language]).length < 6).map(
      (language) => `${cwe} ${language}`,
    ),
  );
  // Go has one format that names its own types.
  expect([byClass.size, few]).toEqual([9, ["CWE-502 go"]]);
});

test("an endpoint imports what its side uses", () => {
  const { vulnerable, patched } = split.groups.train.find(({ id }) => id === "CWE-918/fixed-host/go/0/endpoint");
  expect([vulnerable, patched].map((code) => code.includes('\n    "net/url"\n)'))).toEqual([false, true]);
});

test("the endpoints in PHP and Go parse", async () => {
  const broken = [];
  for (const pair of Object.values(split.groups).flat()) {
    const { id, language, mould } = pair;
    if (mould.fill || !["php", "go"].includes(language) || mould.frame !== "endpoint") continue;
    for (const side of SIDES) if ((await summariseSource("a", language, pair[side])).lost.length) broken.push(id);
  }
  expect(broken).toEqual([]);
});

test("every fourth family is held out whole, in all languages, fills and frames", () => {
  const heldOut = groupBy(split.groups["new-pattern"], ({ cluster }) => cluster);
  const fourths = [...groupBy(readMoulds().families, ({ cwe }) => cwe).values()].flatMap((families) =>
    families.filter((_, at) => at % 4 === 3),
  );
  expect([...heldOut.keys()]).toEqual(fourths.map(({ name }) => name));
  expect([...heldOut.values()].map(({ length }) => length)).toEqual(
    fourths.map(({ moulds }) => Object.keys(moulds).length * 8 * 4),
  );
  expect(
    split.groups.train.filter(({ cluster, vulnerable }) => heldOut.has(cluster) || /%[a-z]{3,}%/.test(vulnerable)),
  ).toEqual([]);
});

test("a team's moulds teach an extended pack its own cleaner", async () => {
  const own = (await rendered({ "ours.yaml": OWN })).groups.train.filter(({ cluster }) => cluster === "CWE-78/ours");
  const cwd = folder({ "a.py": 'os.system("ls " + defang(request.args["q"]))\nos.system("ls " + request.args["q"])' });
  const flagged = async (pack) => {
    const { findings, review } = await scan(["."], { cwd, pack });
    return [...findings, ...review].map(({ startLine }) => startLine).sort();
  };
  expect([await flagged("default"), await flagged(await packOf(own, { extend: "default" }))]).toEqual([[1, 2], [2]]);
});

test("the shipped moulds give a pack zones, but no confidence and no sanitiser", async () => {
  const pack = await packOf((await openSplit(small)).groups.train);
  expect(await scan(["."], { cwd: folder({ "a.py": 'os.system(request.args["q"])' }), pack })).toMatchObject({
    findings: [{ precedents: [{ project: expect.stringMatching(/^the mould/) }] }],
  });
  expect((await openPack(pack)).injection.sanitisers).toEqual([]);
});

test("the default pack has seen no held-out mould", async () => {
  const seen = new Set((await openPack("default")).injection.precedents.map(({ id }) => id));
  expect([
    split.groups.train.some(({ id }) => seen.has(id)),
    split.groups["new-pattern"].some(({ id }) => seen.has(id)),
  ]).toEqual([true, false]);
});

test("a pack that knows only C scans the other languages too, as unfamiliar code", async () => {
  const { findings, summary } = await scan(["."], {
    cwd: folder({ "a.c": "int a;", "b.py": 'os.system(request.args["q"])' }),
    pack: join(root, "test/stored/pack-1"),
  });
  expect(findings).toMatchObject([{ path: "b.py", zone: "unfamiliar", precedents: [] }]);
  expect(summary.unsupported).toEqual({});
});

test("an audit catches a detector that sees only fragments, knows only its moulds, and misses a class", async () => {
  const trained = new Set(split.groups.train.map(({ cluster }) => cluster));
  const predictions = predictionsFile(Object.values((await openSplit(small)).groups).flat(), {
    narrow: ({ cluster, cwe, mould }, side) =>
      Number(side === "vulnerable" && (trained.has(cluster) || (mould.frame === "fragment" && cwe[0] !== "CWE-22"))),
  });
  const results = await audit(small, { predictions });
  // 17 families are held out, and two of them are CWE-22. Each has four frames and two sides.
  expect(results.detectors.narrow.injection).toMatchObject({
    accuracy: (17 * 4 + 15) / (17 * 8),
    rowWiseAccuracy: 1,
    neverPredicted: ["CWE-22"],
    classes: { "CWE-89": { precision: 1, recall: 0.25 } },
    confusion: { "CWE-22": { safe: 8 } },
    frames: { right: 0, same: 2 / 17, byFrame: { fragment: 15 / 17, endpoint: 0 } },
  });
  expect(formatAuditPage(results)).toContain("it never predicts CWE-22");
});

test("a team's mould that files eval under deserialization still teaches its cleaner", async () => {
  const old = OWN.replace("78", "502").replaceAll('os.system("%program% " + ', "eval(");
  const { families, frames } = readMoulds(folder({ "ours.yaml": old }));
  const pack = await packOf(renderFamily(families.at(-1), frames), { extend: "default" });
  expect((await openPack(pack)).injection.sanitisers).toEqual([{ class: "code", name: "defang" }]);
});

test("an extension passes over the moulds that its pack has, and a rewritten one replaces its earlier self", async () => {
  const extended = (extend, text) => {
    const { families, frames } = readMoulds(folder({ "ours.yaml": text }));
    return packOf(renderFamily(families.at(-1), frames).slice(0, 2), { extend });
  };
  const other = await extended(join(root, "test/stored/pack-1-taught"), OWN.replace("ours", "mine"));
  const first = await extended(other, OWN.replace("ours", "later").replace("os.system", "os.popen"));
  const again = (name) => extended(first, OWN.replace("ours", "mine").replace("tidy", name));
  const packs = [first, await again("tidy"), await again("neaten")];
  const [once, twice, rewritten] = await Promise.all(packs.map(async (pack) => (await openPack(pack)).injection));
  const ownersIn = ({ precedents, geometry }) => [...geometry.precedents].map((at) => precedents[at].id).sort();
  expect(twice).toEqual(once);
  expect([rewritten.precedents.length, ownersIn(rewritten)]).toEqual([once.precedents.length, ownersIn(once)]);
  expect(rewritten.geometry.references).not.toEqual(once.geometry.references);
});

test("flows find in whole files what raw blocks lose", async () => {
  const { blocks, frames, classes, neverPredicted } = (await audit(small)).detectors.kenscan.injection;
  expect([Object.keys(classes).length, neverPredicted]).toEqual([1 + 9, []]);
  expect(frames.same).toBe(1);
  // Cut off from its source, a sink is flagged in the safe twin too.
  const [shortest, whole] = [blocks[0], blocks.at(-1)].map(({ found, falseAlarms }) => found - falseAlarms);
  expect(whole).toBeGreaterThan(2 * shortest);
});

test.each([
  ["no twin", OWN.replace(/^( +)[-+]os/gm, "$1os"), /ours.python: expected a line after/],
  ["an unknown hole", OWN.replace("%program%", "%tool%"), /has the hole %tool%/],
  ["another class", OWN.replace("78", "20"), /a.yaml: cwe: /],
  ["broken YAML", "cwe: [", /cannot read .*a.yaml/],
])("a mould with %s is refused", async (_, text, message) => {
  await expect(rendered({ "a.yaml": text })).rejects.toThrow(message);
});
