import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeAtomically } from "../src/system/atomic.js";
import { folder } from "./support/files.js";

test("a write removes the parts that killed runs left of its file, and nothing else", async () => {
  const [abandoned, inUse] = ["report.json.0123abcd.part", "report.json.4567abcd.part"];
  const others = ["other.json.0123abcd.part", "report.json.mine.part"];
  const directory = folder(Object.fromEntries([abandoned, inUse, ...others].map((name) => [name, "half"])));
  for (const name of [abandoned, ...others]) utimesSync(join(directory, name), 0, 0);
  await writeAtomically(join(directory, "report.json"), "{}");
  expect(readdirSync(directory).sort()).toEqual(["report.json", inUse, ...others].sort());
});
