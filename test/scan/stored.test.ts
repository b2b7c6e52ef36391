// test/stored holds files that kenscan 0.1 wrote. Its baseline and shards are of project-1, and pack-1-taught was
// extended with the moulds in fixtures/moulds, from a pack that had the shipped classifier.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { formatReport, merge, type Pair, readPairs, renderMoulds, scan, train } from "../../src/index.js";
import { openPack } from "../../src/pack/store.js";
import { copyOf, folder, jsonl, readJson, root, write } from "../support/files.js";
import { packOf } from "../support/pairs.js";
import { FLAW, fixture } from "./support.js";

const stored = (name: string) => join(root, "test/stored", name);

/** The call on each flagged line of the fixture, with its class. */
async function flaggedWith(pack: string): Promise<string[]> {
  const { findings, review } = await scan([], { cwd: fixture("taught"), pack });
  const items = [...findings, ...review].sort((a, b) => a.startLine - b.startLine);
  return items.map(({ cwe, trace = [] }) => `${/\+ (\w+)/.exec(trace[0].text)?.[1]} ${cwe}`);
}

const UNTAUGHT = [
  ...["tidy", "clean", "argument", "clean_name", "defang_later"].map((name) => `${name} CWE-78`),
  "defang CWE-89",
];

let ours: Pair[];
beforeAll(async () => {
  const out = join(folder(), "split");
  await renderMoulds(fixture("moulds"), { out });
  ours = (await readPairs([join(out, "train.jsonl")])).filter(({ cluster }) => cluster?.includes("/ours"));
});

test("the default pack honours no name", async () => {
  expect(await flaggedWith("default")).toEqual(["defang CWE-78", "clean_argument CWE-78", ...UNTAUGHT]);
});

test("moulds teach exactly their sanitisers, for their class", async () => {
  expect(await flaggedWith(await packOf(ours, { extend: "default" }))).toEqual(UNTAUGHT);
});

test("a pair that is no mould teaches none", async () => {
  const pack = await packOf(
    ours.map(({ mould, ...pair }) => pair),
    { extend: "default" },
  );
  expect((await openPack(pack)).injection?.sanitisers).toEqual([]);
});

test("a stored pack honours exactly the sanitisers that it was taught", async () => {
  expect(await flaggedWith(stored("pack-1-taught"))).toEqual(UNTAUGHT);
});

test("it can be extended in its place, and keeps them", async () => {
  const pack = copyOf(stored("pack-1-taught"));
  const more = ours.map((pair) => ({
    ...pair,
    patched: pair.patched.replace(/defang|clean_argument/, "defang_later"),
  }));
  await train([join(folder({ "more.jsonl": jsonl(more) }), "more.jsonl")], { extend: pack, out: pack });
  expect(readdirSync(pack)).not.toContain("injection-classifier.safetensors");
  expect(await flaggedWith(pack)).toEqual(UNTAUGHT.filter((flagged) => !flagged.startsWith("defang_later")));
});

test("a stored baseline accepts what it did, even a review item that is a finding now, and nothing else", async () => {
  const baseline = stored("baseline-1-injection.json");
  const cwd = write(copyOf(stored("project-1")), { "new.py": FLAW });
  const { findings, review, accepted } = await scan([], { cwd, baseline });
  expect([findings, review]).toMatchObject([[{ path: "new.py" }], []]);

  const entries: { fingerprint: string; outcome: string }[] = readJson(baseline).accepted;
  const printsOf = (all: readonly { fingerprint: string }[]) => all.map(({ fingerprint }) => fingerprint).sort();
  expect(printsOf(accepted)).toEqual(printsOf(entries));
  const doubted = entries.find(({ outcome }) => outcome === "review");
  expect(accepted).toContainEqual(expect.objectContaining({ fingerprint: doubted?.fingerprint, outcome: "finding" }));
});

test("stored shards merge, and give every report", async () => {
  const result = await merge([1, 2].map((index) => stored(`result-1-shard-${index}.json`)));
  expect([result.blocked, result.findings.length, result.review.length]).toEqual([true, 7, 1]);
  for (const format of ["text", "json", "markdown", "html", "sarif", "gitlab", "baseline"] as const) {
    expect(formatReport(result, format)).toContain("shop/Orders.java");
    expect(formatReport(result, format)).not.toMatch(/undefined|NaN/);
  }
});
