import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importDataset, readPairs } from "../src/index.js";
import { originOf } from "../src/lab/dataset/origin.js";
import { kenscan } from "./support/cli.js";
import { csv, folder, jsonl, root } from "./support/files.js";
import { FIXED, FLAWED, FRAME_PAIR } from "./support/pairs.js";

const { cve, commit } = FRAME_PAIR;
const [func_before, func_after] = [FLAWED, FIXED];

async function imported(name, content, options = {}) {
  const directory = folder({ [name]: content });
  const out = join(directory, "out.jsonl.gz");
  const summary = await importDataset([join(directory, name)], { out, ...options });
  return { ...summary, rows: await readPairs([out]) };
}

const prime = { project: "Frames", commit_id: commit, cwe: ["CWE-787"], cve };
const big = {
  "": 0,
  "CVE ID": cve,
  "CWE ID": "CWE-787",
  commit_id: commit,
  project: "frames",
  func_before,
  func_after,
  vul: 1,
};
const mega = {
  cve_id: cve,
  cwe_ids: ["CWE-787"],
  repo_name: "owner/frames",
  commit_hash: commit,
  func_before,
  func: FIXED,
  is_vul: true,
};
const full = { cve, year: 2099, project: "frames", commit };

test.each([
  [
    "primevul",
    "a.jsonl",
    jsonl([
      { ...prime, target: 1, func: FLAWED },
      { ...prime, target: 0, func: FIXED },
    ]),
    full,
  ],
  ["bigvul", "a.csv", csv([big, { ...big, vul: 0 }]), full],
  ["megavul", "a.json", JSON.stringify([{ ...mega, func_before: null, is_vul: false }, mega], null, 2), full],
  [
    "titanvul",
    "a.csv.gz",
    gzipSync(csv([{ func_before, func_after, cve_id: cve, cwe_id: "['CWE-787']", extension: "cpp" }])),
    { cve },
  ],
  [
    "vulgate",
    "a.csv",
    csv([
      { function_before: FLAWED, target: 1, cwe_id: 787 },
      { function_before: FIXED, target: 0, cwe_id: "" },
    ]),
    {},
  ],
  [
    "sven",
    "a.jsonl",
    jsonl([
      {
        func_src_before: FLAWED,
        func_src_after: FIXED,
        vul_type: "cwe-787",
        commit_link: `example.org/owner/frames/commit/${commit}`,
        file_name: "frame.c",
      },
    ]),
    { project: "frames", commit, path: "frame.c", repository: "https://example.org/owner/frames" },
  ],
  ["kenscan", "a.jsonl", jsonl([FRAME_PAIR]), FRAME_PAIR],
])("%s is read", async (source, name, content, fields) => {
  expect((await imported(name, content)).rows).toMatchObject([
    { source, vulnerable: FLAWED, patched: FIXED, cwe: ["CWE-787"], ...fields },
  ]);
});

test("Parquet is read through a mapping", async () => {
  const { rows } = await imported("a.parquet", readFileSync(join(root, "test/reference/pairs.parquet")), {
    map: { vulnerable: "old", patched: "new" },
  });
  expect(rows).toMatchObject([2021, 2022, 2023].map((year) => ({ year, cwe: ["CWE-787"] })));
});

test.each([
  ["a byte order mark and CRLF", `\ufeff${csv([big]).replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${csv([big])}`, "utf16le")],
  ["semicolons", csv([big], ";")],
  ["a title and empty rows", `Exported pairs\n\n${csv([big])},,,\n\n`],
  ["TRUE for 1", csv([{ ...big, vul: "TRUE" }])],
])("a CSV with %s gives the same pairs", async (_, content) => {
  expect(await imported("a.csv", content)).toEqual(await imported("a.csv", csv([big])));
});

test("any code survives a CSV", () =>
  fc.assert(
    fc.asyncProperty(fc.stringOf(fc.constantFrom(...'a",;\\\n é'), { size: "medium" }), async (text) => {
      expect((await imported("a.csv", csv([{ ...big, func_before: `x${text}` }]))).rows[0].vulnerable).toBe(`x${text}`);
    }),
    { numRuns: 25 },
  ));

test("bad rows are named by line, and all dropped rows counted", async () => {
  const short = { func_before: "a;\nb;", func_after: "c;", vul: 1 };
  const rows = [
    short,
    { ...short, vul: "maybe" },
    { ...short, func_after: "" },
    { ...short, vul: 0 },
    short,
    { ...short, func_before: "c;" },
  ];
  const { status, stdout, stderr } = await kenscan(["dataset", "import", "a.csv", "--out", "o.jsonl"], {
    cwd: folder({ "a.csv": `${csv(rows)}x,y\n` }),
  });
  expect(status).toBe(0);
  expect(stderr.match(/^a.csv:\d+: [^;]+/gm)).toEqual([
    "a.csv:4: label is neither 0 nor 1",
    "a.csv:6: no patched code",
    "a.csv:13: wrong number of columns",
  ]);
  expect(stdout).toMatch(/1 pair from 7 rows.*1 not vulnerable, 1 repeated pair, 1 identical sides, 1 wrong number/);
});

test("one stray row does not shift the pairs after it", async () => {
  const row = (commit_id, target) => ({ commit_id, target, func: `f(${commit_id}, ${target});` });
  const { rows, dropped } = await imported(
    "a.jsonl",
    jsonl([row("a", 1), row("b", 0), row("c", 1), row("d", 1), row("d", 0), row("e", 1)]),
  );
  expect([rows, dropped]).toMatchObject([
    [{ vulnerable: "f(d, 1);", patched: "f(d, 0);" }],
    { "no patch in the next row": 3, "not vulnerable": 1 },
  ]);
});

const link = `https://example.org/owner/frames/commit/${commit}`;
const nvd = {
  id: cve,
  lastModified: "",
  weaknesses: [{ description: [{ value: "CWE-787" }, { value: "NVD-CWE-Other" }] }],
  references: [{ url: link }],
};
const osv = {
  id: "X-1",
  modified: "",
  aliases: [cve],
  database_specific: { cwe_ids: ["CWE-787"] },
  affected: [
    {
      ranges: [
        { type: "GIT", repo: "https://example.org/frames.git", events: [{ introduced: "0" }, { fixed: commit }] },
      ],
    },
  ],
};
test.each([
  ["an NVD record", { "a/b.json": JSON.stringify(nvd) }],
  ["a zipped NVD feed", { "b.json.gz": gzipSync(JSON.stringify({ vulnerabilities: [{ cve: nvd }] })) }],
  ["an OSV record", { "b.json": JSON.stringify(osv) }],
])("%s fills gaps by CVE or commit, and overrules nothing", async (_, files) => {
  const bare = [{ cve }, { commit }, { cve, project: "fork", cwe: ["CWE-20"] }].map((facts, at) => ({
    ...facts,
    vulnerable: `f(${at});`,
    patched: "g();",
  }));
  const filled = { cve, year: 2099, project: "frames", cwe: ["CWE-787"] };
  expect((await imported("a.jsonl", jsonl(bare), { advisories: [folder(files)] })).rows).toMatchObject([
    filled,
    filled,
    { project: "fork", cwe: ["CWE-20"] },
  ]);
});

test.each([
  ["https://user:secret@example.org/a/Lib.git", { project: "lib", repository: "https://example.org/a/Lib" }],
  ["git@example.org:a/lib.git\n", { project: "lib", repository: "https://example.org/a/lib" }],
  ["https://example.org/a/lib/-/commit/abcdef12", { project: "lib", commit: "abcdef12" }],
  ["https://example.org/cgit/lib.git/commit/?id=abcdef12", { project: "lib", commit: "abcdef12" }],
  ["https://example.org/?p=lib.git;a=commit;h=abcdef12", { project: "lib", commit: "abcdef12" }],
])("%j names its project", (address, origin) => {
  expect(originOf(address)).toMatchObject(origin);
});

test.each([
  ["unknown columns", "a.csv", csv([{ old: 1, new: 2 }]), [], /it has old, new.*--map/],
  ["a mapped column that is not there", "a.csv", csv([big]), ["--map", "year=published"], /has no column published/],
  ["an open quote", "a.csv", `${csv([big])}"abc`, [], /a.csv: not valid CSV/],
  ["a cut-off list", "a.json", JSON.stringify([mega, mega]).slice(0, -9), [], /a.json: not valid JSON/],
  ["no pairs", "a.csv", csv([{ ...big, vul: 0 }]), [], /no pairs in a.csv \(1 not vulnerable\)/],
  ["its own output", "o.jsonl", "earlier", [], /is an input too/],
])("a file with %s is refused, and the earlier output stays", async (_, name, content, flags, message) => {
  const earlier = readFileSync(join(root, "test/stored/split-1/train.jsonl"), "utf8");
  const cwd = folder({ [name]: content, "o.jsonl": earlier });
  const before = readdirSync(cwd);
  const { status, stderr } = await kenscan(["dataset", "import", name, "--out", "o.jsonl", ...flags], { cwd });
  expect([status, stderr, readFileSync(join(cwd, "o.jsonl"), "utf8"), readdirSync(cwd)]).toEqual([
    2,
    expect.stringMatching(message),
    earlier,
    before,
  ]);
});
