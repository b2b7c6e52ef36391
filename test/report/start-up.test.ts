import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folder, root } from "../support/files.js";

const LOG_LOADS = `import { appendFileSync } from "node:fs";
export function load(url, context, next) {
  appendFileSync(new URL("loaded", import.meta.url), url + "\\n");
  return next(url, context);
}`;

test("a text scan loads the code of no other format", () => {
  // The bundle is made from this module, and runs a part of itself only where the module would be loaded.
  const commands = JSON.stringify(pathToFileURL(join(root, "dist/cli/scanning-commands.js")));
  const main = `(await import("node:module")).register("./hook.mjs", import.meta.url);
await (await import(${commands})).run(["node", "kenscan", "scan", "a.py"]);`;
  const cwd = folder({ "hook.mjs": LOG_LOADS, "main.mjs": main, "a.py": "x = 1\n" });
  execFileSync(process.execPath, ["main.mjs"], { cwd });
  const loaded = readFileSync(join(cwd, "loaded"), "utf8").match(/(?<=\/dist\/report\/).*/g);
  expect(loaded).toContain("text.js");
  expect(loaded?.filter((path) => /html|page|markdown|sarif|gitlab|cyclonedx|vex|stubs|formats\./.test(path))).toEqual(
    [],
  );
});
