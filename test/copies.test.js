import { beforeAll, expect, test } from "vitest";
import { scan } from "../src/index.js";
import { range } from "../src/system/collections.js";
import { kenscan } from "./support/cli.js";
import { folder } from "./support/files.js";
import { FIXED, FLAWED, FRAME_PAIR, madeUpPairs, packOf } from "./support/pairs.js";

const pairs = madeUpPairs(60);
const REWRITTEN = "int frame_decode(struct frame *frame) { return frame_decode_with(frame, 0); }";
let pack;
beforeAll(async () => {
  pack = await packOf([FRAME_PAIR, ...pairs]);
});

test("findings are grouped by the copy that they lie in", async () => {
  const cwd = folder({
    "deps/one/src/a.c": pairs[0].vulnerable,
    "deps/one/lib/b.c": pairs[24].patched,
    "deps/x/frame.c": FLAWED,
    "old/y/frame.c": FLAWED,
  });
  expect((await kenscan(["scan", "--pack", pack], { cwd })).stdout.match(/^\w+ in [\w/]+: .*/gm)).toEqual([
    "libaa in deps/one: 1 finding (1 CVE)",
    "frames in deps/x: 1 finding (1 CVE)",
    "frames in old/y: 1 finding (1 CVE)",
  ]);
});

test("--cve answers for each copy, and reports no other CVE", async () => {
  const cwd = folder({ "a/frame.c": FLAWED, "b/frame.c": FIXED, "c/frame.c": REWRITTEN, "d.c": pairs[0].vulnerable });
  const { cve, findings } = await scan(["."], { cwd, pack, cve: FRAME_PAIR.cve.toLowerCase() });
  expect(cve.copies.map(({ directory, status }) => `${directory} ${status}`)).toEqual([
    "a vulnerable",
    "b patched",
    "c unclear",
  ]);
  expect(findings).toMatchObject([{ path: "a/frame.c" }]);
});

test.each([
  ["vulnerable", FLAWED, FRAME_PAIR.cve, 1],
  ["patched", FIXED, FRAME_PAIR.cve, 0],
  ["absent", pairs[0].vulnerable, FRAME_PAIR.cve, 0],
  ["unclear", REWRITTEN, FRAME_PAIR.cve, 3],
  ["unknown to this pack", FLAWED, "CVE-2099-9999", 3],
])("the answer %j has its status", async (answer, code, id, status) => {
  expect(await kenscan(["scan", "--pack", pack, "--cve", id], { cwd: folder({ "a.c": code }) })).toMatchObject({
    status,
    stdout: expect.stringContaining(`${id}: ${answer}`),
  });
});

test("a fix of two functions is not there until both have it, and a library without either is not absent", async () => {
  const ofFrames = (pair, cve) => ({ ...pair, cve, project: FRAME_PAIR.project });
  const [second, ...others] = pairs.slice(0, 4).map((pair, at) => ofFrames(pair, at ? pair.cve : FRAME_PAIR.cve));
  const wider = await packOf([FRAME_PAIR, second, ...others, ...pairs.slice(4)]);
  const answerFor = async (...functions) =>
    (await scan(["."], { cwd: folder({ "a.c": functions.join("\n") }), pack: wider, cve: FRAME_PAIR.cve })).cve.status;
  expect(await answerFor(FIXED, second.patched)).toBe("patched");
  expect(await answerFor(FIXED)).toBe("unclear");
  expect(await answerFor(...others.map(({ patched }) => patched))).toBe("unclear");
  expect(await answerFor(others[0].patched)).toBe("absent");
});

test("a mistyped id is refused", async () => {
  await expect(scan(["."], { cwd: folder({ "a.c": FLAWED }), pack, cve: "2099-1" })).rejects.toThrow(/no CVE id/);
});

test("a partial match is only a review item in a copy that has a later fix", async () => {
  const later = { ...pairs[0], id: "later", cve: "CVE-2100-0001", project: FRAME_PAIR.project };
  const grown = FLAWED.replace(
    "    frame->ready",
    `${range(8)
      .map((step) => `    frame_hook${step}(frame);\n`)
      .join("")}    frame->ready`,
  );
  const both = await packOf([FRAME_PAIR, later, ...pairs.slice(1)]);
  const strengths = async (files) => {
    const { findings, review } = await scan(["."], { cwd: folder({ "frame.c": grown, ...files }), pack: both });
    return [findings, review].map((items) => items.map(({ strength }) => strength));
  };
  expect(await strengths({})).toEqual([["partial"], []]);
  expect(await strengths({ "other.c": later.patched })).toEqual([[], ["superseded"]]);
});
