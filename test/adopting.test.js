import { join } from "node:path";
import { expect, test } from "vitest";
import { formatReport, scan } from "../src/index.js";
import { storedPack, UNSAFE_VIEW } from "./support/changes.js";
import { copyOf, folder, readJson, repository, root, write } from "./support/files.js";
import { FLAWED, FRAME_PAIR, madeUpPairs, packOf } from "./support/pairs.js";

const scanOf = (files, options) => scan([], { cwd: folder(files), pack: storedPack, ...options });
const prints = ({ findings }) => findings.map(({ fingerprint }) => fingerprint);

test("fingerprints outlast added lines and a newer pack, and tell identical findings apart", async () => {
  const [twice, view] = [`#if A\n${FLAWED}#else\n${FLAWED}#endif\n`, UNSAFE_VIEW.replace(/ +os\.system.*\n/, "$&$&")];
  const newer = await packOf([{ ...FRAME_PAIR, cve: "CVE-2099-0007" }, ...madeUpPairs(4)], { extend: "default" });
  const { directory: cwd, commit } = repository();
  commit("Start", { "a.c": twice, "app.py": view });
  const first = prints(await scan([], { cwd, pack: newer }));
  expect(new Set(first).size).toBe(4);
  commit("Add lines", { "a.c": `int x;\n\n${twice}`, "app.py": `import sys\n${view}` });
  expect(prints(await scan([], { cwd, pack: storedPack }))).toEqual(first);
  expect(prints(await scan([], { cwd }))).toEqual(first.slice(2));
});

test("a baseline accepts old findings, and no new one", async () => {
  const cwd = folder({ "old.c": FLAWED });
  const baseline = formatReport(await scan([], { cwd, pack: storedPack }), "baseline");
  write(cwd, { "known.json": baseline, "old.c": `\n\n${FLAWED}`, "new.c": FLAWED });
  const result = await scan([], { cwd, pack: storedPack, baseline: "known.json" });
  expect(result).toMatchObject({ findings: [{ path: "new.c" }], accepted: [{ path: "old.c" }] });
  expect(JSON.parse(formatReport(result, "baseline")).accepted).toHaveLength(2);
});

test("a stored baseline of version 1 opens, and gives way when the function turns out to lack another fix", async () => {
  const baseline = join(root, "test/stored/baseline-1.json");
  expect(await scanOf({ "src/frame.c": FLAWED }, { baseline })).toMatchObject({ blocked: false, accepted: [{}] });
  const pack = await packOf([{ ...FRAME_PAIR, cve: "CVE-2099-0002" }], { extend: storedPack });
  expect((await scanOf({ "src/frame.c": FLAWED }, { baseline, pack })).blocked).toBe(true);
});

test.each(["baseline-1-entry-points.json", "baseline-2.json"])("the stored %s accepts what it did", async (name) => {
  const helper =
    'import os\ndef run(request):\n    os.system(request.GET["q"])\ndef page(request):\n    run(request)\n';
  const cwd = write(copyOf(join(root, "test/stored/project-1")), { "helper.py": helper });
  const baseline = join(root, "test/stored", name);
  const { findings, review, accepted } = await scan([], { cwd, baseline });
  expect([findings, review, accepted.length]).toEqual([[], [], readJson(baseline).accepted.length]);
});

test.each([
  [`/* kenscan-ignore: not built */\n${FLAWED}`, 0],
  [FLAWED.replace("length);", "length); // kenscan-ignore - not built"), 0],
  [`// kenscan-ignore\n${FLAWED}`, 1],
  [`// kenscan-ignore: too far\n\n\n${FLAWED}`, 1],
  [`char *s = "// kenscan-ignore: in a string";\n${FLAWED}`, 1],
])("suppression %#", async (code, findings) => {
  const result = await scanOf({ "a.c": code });
  expect([result.findings.length, result.suppressed.length]).toEqual([findings, 1 - findings]);
});

test("a suppression covers one sink", async () => {
  const view = UNSAFE_VIEW.replace(/( +os\.system.*)\n/, "$1  # kenscan-ignore: behind the firewall\n$1\n");
  expect(await scanOf({ "app.py": view }, { pack: "default" })).toMatchObject({
    suppressed: [{ startLine: 11 }],
    findings: [{ startLine: 12 }],
  });
});

test("options overrule the settings", async () => {
  const files = { "a.c": FLAWED, "gen/b.c": FLAWED, "kenscan.json": '\ufeff{"exclude":["gen"],\r\n"failOn":"never"}' };
  expect(await scanOf(files)).toMatchObject({ blocked: false, findings: [{ path: "a.c" }] });
  expect((await scanOf(files, { failOn: "finding" })).blocked).toBe(true);
});

test.each([
  ['{"treshold": 0.9}', /kenscan.json: .*treshold/],
  ['{"threshold": 90}', /kenscan.json: threshold/],
  ["{", /kenscan.json: not valid JSON/],
  ['{"baseline": "gone.json"}', /no baseline at/],
  ['{"baseline": "newer.json"}', /newer kenscan/],
])("the settings %s are refused", async (settings, message) => {
  await expect(scanOf({ "a.c": FLAWED, "kenscan.json": settings, "newer.json": '{"version":9}' })).rejects.toThrow(
    message,
  );
});
