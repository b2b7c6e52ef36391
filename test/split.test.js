import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { readPairs, scan } from "../src/index.js";
import { nearDuplicateFinder } from "../src/lab/dataset/near-duplicates.js";
import { findLeaks } from "../src/lab/dataset/split/leaks.js";
import { openSplit } from "../src/lab/dataset/split/store.js";
import { MiniBatchKMeans } from "../src/math/kmeans.js";
import { sum } from "../src/math/statistics.js";
import { countFeatures, tfidf } from "../src/math/tfidf.js";
import { chunks, range } from "../src/system/collections.js";
import { kenscan } from "./support/cli.js";
import { copyOf, folder, hasPublicPairs, jsonl, publicPairs, reference, root } from "./support/files.js";
import { FIXED, FLAWED, FRAME_PAIR, madeUpPairs, packOf, splitOf } from "./support/pairs.js";

const pairs = madeUpPairs(900, { projects: 45 });
let [directory, split] = [];
beforeAll(async () => {
  directory = await splitOf(pairs);
  split = await openSplit(directory);
});
const bytesOf = (path) => readdirSync(path).map((file) => readFileSync(join(path, file), "utf8"));

test("TF-IDF and mini-batch k-means agree with scikit-learn", () => {
  const { counts, firstRows, labels } = reference("clusters");
  const points = tfidf(
    counts.map((row) => countFeatures(Int32Array.from(row.flatMap((amount, id) => Array(amount).fill(id))))),
    30,
  );
  firstRows.forEach((row, at) => {
    expect([...points[at].values]).toEqual(row.filter(Boolean).map((value) => expect.closeTo(value, 5)));
  });
  const model = new MiniBatchKMeans(points.slice(0, 8), 30);
  for (const batch of chunks(points, 30)) model.learn(batch);
  expect(points.map((point) => model.nearest(point))).toEqual(labels);
});

test("every pair is placed or counted, and every group is filled", () => {
  const { funnel, groups, cutoffYear, warnings } = split.card;
  expect(funnel.kept + sum(Object.values(funnel.dropped))).toBe(pairs.length);
  expect(sum(Object.values(split.groups).map(({ length }) => length))).toBe(funnel.kept);
  expect(Object.values(groups).every((group) => group.pairs > 0)).toBe(true);
  expect(cutoffYear).toBe(2023);
  expect(warnings).toContainEqual(expect.stringMatching(/^seen-pattern has \d+ pairs: too few/));
});

test("the same seed gives the same bytes in any order of input, and another seed does not", async () => {
  expect(bytesOf(await splitOf(pairs.toReversed()))).toEqual(bytesOf(directory));
  expect(bytesOf(await splitOf(pairs, { seed: 1 }))).not.toEqual(bytesOf(directory));
});

test("only a split by pair lets a CVE lie on both sides", async () => {
  const { groups, card } = await openSplit(await splitOf(pairs, { groupBy: "pair" }));
  expect(new Set(findLeaks(groups, { ...card, groupBy: "cve" }).map(({ kind }) => kind))).toEqual(new Set(["fix"]));
});

test.each([
  ["pair", "random-id", ({ id }) => ({ id })],
  ["snippet", "random-id", ({ vulnerable }) => ({ patched: vulnerable })],
  ["fix", "temporal", ({ cve }) => ({ otherCves: [cve] })],
  ["project", "project", ({ project }) => ({ project: project.toUpperCase() })],
  ["cluster", "new-pattern", ({ cluster }) => ({ cluster })],
  ["cluster", "seen-pattern", () => ({ cluster: "never seen" })],
  ["year", "temporal", ({ year }) => ({ year })],
  ["year", "train", () => ({ year: 2023 })],
])("a planted %s leak in %s is found", (kind, group, plant) => {
  const groups = structuredClone(split.groups);
  Object.assign(groups[group][0], plant(groups.train[1]));
  expect(new Set(findLeaks(groups, split.card).map((leak) => leak.kind))).toEqual(new Set([kind]));
});

test("a shared commit is a leak, however it is abbreviated", () => {
  const groups = structuredClone(split.groups);
  groups.train[0].commit = FRAME_PAIR.commit;
  groups["random-id"][0].commit = FRAME_PAIR.commit.slice(0, 12);
  expect(findLeaks(groups, split.card)).toMatchObject([{ kind: "fix" }]);
});

test("an edited split that leaks is refused", async () => {
  const copy = copyOf(directory);
  appendFileSync(join(copy, "train.jsonl"), jsonl([split.groups.project[0]]));
  expect(await kenscan(["dataset", "check", copy])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/leaks: .* share the pair/),
  });
});

test("cleaning drops what the paper drops", async () => {
  const like = (id, fields) => ({ ...FRAME_PAIR, year: 2015, id, ...fields });
  const odd = [
    like("a"),
    like("b", { vulnerable: `// a comment\n${FLAWED}`, patched: FIXED.replace("-1", "-2") }),
    like("c", { patched: `${FLAWED} /* fixed */` }),
    like("d", { vulnerable: "/* nothing */" }),
    like("e", { project: null }),
    like("f", { year: null }),
    like("g", { cwe: ["CWE-79"] }),
    like("h", { language: "python" }),
  ];
  const { card } = await openSplit(
    await splitOf([...odd, ...pairs.slice(0, 100)], { cwe: ["CWE-119", "CWE-476", "CWE-787"], groupBy: "pair" }),
  );
  expect(card.funnel.dropped).toEqual({
    duplicate: 1,
    identical: 1,
    empty: 1,
    "no project": 1,
    "no year": 1,
    "another CWE": 1,
    "another language": 1,
  });
});

test("a long pair is cut to its changes with eight lines around, and a pack still learns the whole", async () => {
  const lines = range(120).map((step) => `advance(state, ${step});`);
  const code = (body) => `void walk(int state) {\n${body.join("\n")}\n}`;
  const long = {
    ...FRAME_PAIR,
    year: 2015,
    vulnerable: code(lines),
    patched: code(lines.toSpliced(90, 1).toSpliced(30, 0, "check();")),
  };
  const rows = Object.values((await openSplit(await splitOf([long, ...pairs.slice(0, 60)]))).groups).flat();
  const row = rows.find(({ id }) => id === long.id);
  expect(row.vulnerable.split("\n")).toEqual([...lines.slice(22, 38), ...lines.slice(82, 99)]);
  expect(row.patched.split("\n")).toEqual([
    ...lines.slice(22, 30),
    "check();",
    ...lines.slice(30, 38),
    ...lines.slice(82, 90),
    ...lines.slice(91, 99),
  ]);
  const { findings } = await scan(["."], { cwd: folder({ "a.c": long.vulnerable }), pack: await packOf(rows) });
  expect(findings).toMatchObject([{ strength: "identical" }]);
});

test("near-duplicates are found, and strangers are not", () => {
  const find = nearDuplicateFinder(pairs.slice(0, 50).map(({ vulnerable }) => vulnerable));
  expect([find(pairs[7].vulnerable.replace("step", "stage")), find(pairs[70].vulnerable), find(FLAWED)]).toEqual([
    7,
    null,
    null,
  ]);
});

test("a stored split of format 1 opens whole", async () => {
  const { card, groups } = await openSplit(join(root, "test/stored/split-1"));
  expect(Object.values(groups).flat()).toHaveLength(card.funnel.kept);
});

test.runIf(hasPublicPairs)("the public pairs split without leaks, and no comment is left", async () => {
  const { groups } = await openSplit(
    await splitOf((await readPairs([publicPairs])).slice(0, 2_000), { cutoffYear: 2023 }),
  );
  expect(groups.train.length).toBeGreaterThan(500);
  expect(groups.train.filter(({ vulnerable }) => /^\s*\/[/*]/m.test(vulnerable))).toEqual([]);
});
