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

const urlOf = (path: string) => JSON.stringify(pathToFileURL(join(root, path)));

/** The addresses of the modules that a program loads, one a line. */
function loadedBy(program: string): string {
  const main = `(await import("node:module")).register("./hook.mjs", import.meta.url);\n${program}`;
  const cwd = folder({ "hook.mjs": LOG_LOADS, "main.mjs": main, "a.py": "x = 1\n" });
  execFileSync(process.execPath, ["main.mjs"], { cwd });
  return readFileSync(join(cwd, "loaded"), "utf8");
}

test("importing the library loads the code of no job", () => {
  const loaded = loadedBy(`await import(${urlOf("dist/index.js")});`);
  expect(loaded).toContain("/dist/report/formats.js");
  expect(loaded.match(/\/dist\/(?:flow\/(?:link|trace)|scan\/analyse|lab\/(?:train|libraries))\/.*/g)).toBeNull();
});

test("a text scan loads the code of no other format", () => {
  // The bundle is made from this module, and runs a part of itself only where the module would be loaded.
  const commands = urlOf("dist/cli/scanning-commands.js");
  const program = `await (await import(${commands})).run(["node", "kenscan", "scan", "a.py"]);`;
  const loaded = loadedBy(program).match(/(?<=\/dist\/report\/).*/g);
  expect(loaded).toContain("text.js");
  expect(loaded?.filter((path) => /html|page|markdown|sarif|gitlab|cyclonedx|vex|stubs|formats\./.test(path))).toEqual(
    [],
  );
});
