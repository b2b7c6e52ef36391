import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { formatReport, merge, scan } from "../src/index.js";
import { usableCpus } from "../src/system/cpus.js";
import { UNSAFE_VIEW } from "./support/changes.js";
import { kenscan } from "./support/cli.js";
import { folder, write } from "./support/files.js";
import { FLAWED, FRAME_PAIR, madeUpPairs, packOf } from "./support/pairs.js";
import { shardsOf } from "./support/shards.js";

const pairs = madeUpPairs(24, { projects: 2 });
const files = {
  ...Object.fromEntries(
    pairs.map(({ id, project, vulnerable }, at) => [`vendor/${project}/part${at % 3}/${id}.c`, vulnerable]),
  ),
  ...Object.fromEntries(
    madeUpPairs(30, { seed: 9 }).map(({ id, patched }, at) => [
      `src/${at % 5}/${id}.c`,
      patched.replace("count;", "memcpy(buf, p, len);"),
    ]),
  ),
  "quiet/a.c": `// kenscan-ignore: not built\n${FLAWED}`,
  "web/app.py": `from lib.tools import reach\n${UNSAFE_VIEW.replace(/os\.system.*/, "reach(host)")}`,
  "lib/tools.py": 'import os\n\n\ndef reach(host):\n    os.system("ping " + host)\n',
  "deep/deep.c": "(".repeat(5_000),
  "main.rb": "puts 1\n",
};
let pack;

beforeAll(async () => {
  pack = await packOf([FRAME_PAIR, ...pairs], { extend: "default" });
});

test("merged shards give the unsharded report, byte for byte", async () => {
  const [cwd, options] = [folder(files), { all: true, review: 2 }];
  const whole = await scan([], { cwd, pack, ...options });
  expect([whole.findings.length, whole.review.length, whole.suppressed.length, whole.complete]).toEqual([
    25,
    2,
    1,
    false,
  ]);
  const shards = await shardsOf(3, { cwd, pack, ...options });
  expect(shards.map((path) => JSON.parse(readFileSync(path)).summary.files > 5)).toEqual([true, true, true]);
  const merged = await merge(shards.toReversed());
  expect(JSON.parse(formatReport(merged, "json"))).toEqual(JSON.parse(formatReport(whole, "json")));
  for (const format of ["text", "sarif", "html"])
    expect(formatReport(merged, format)).toBe(formatReport(whole, format));
});

test("a shard may be empty, but not missing, repeated, edited or of another scan", async () => {
  const cwd = folder({ "a.c": FLAWED });
  const [first, second] = await shardsOf(2, { cwd, pack });
  expect((await kenscan(["scan", "--pack", pack, "--shard", "2/2"], { cwd })).status).toBe(0);
  expect((await kenscan(["merge", first, second])).status).toBe(1);
  expect(await kenscan(["merge", second])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("shard 1 of 2 is missing"),
  });
  await expect(merge([first, second, second])).rejects.toThrow(/twice/);
  const edited = join(folder({ "a.json": readFileSync(first, "utf8").replace("CVE-2099", "CVE-2098") }), "a.json");
  await expect(merge([edited, second])).rejects.toThrow(/has changed/);
  const [, other] = await shardsOf(2, { cwd: write(cwd, { "b.c": "int b;" }), pack });
  await expect(merge([first, other])).rejects.toThrow(/not of one scan/);
});

test.each([
  [{ "cpu.max": "50000 100000\n" }, 1],
  [{ "cpu/cpu.cfs_quota_us": "100000\n", "cpu/cpu.cfs_period_us": "100000\n" }, 1],
  [{ "cpu.max": "max 100000\n" }, usableCpus(folder())],
  [{ "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" }, usableCpus(folder())],
])("threads follow the quota %j", (cgroup, expected) => {
  expect(usableCpus(folder(cgroup))).toBe(expected);
});
