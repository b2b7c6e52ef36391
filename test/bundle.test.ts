import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { describe, expect, test } from "vitest";
import { BUNDLE_FILES, isBundleCurrent } from "../src/system/bundle.js";
import { packagePath } from "../src/system/package.js";

const built = (name: string) => JSON.stringify(new URL(`../dist/${name}.js`, import.meta.url));
const runModule = (code: string) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: packagePath("."), encoding: "utf8" });

// After `tsc` alone there is no bundle to test.
describe.runIf(isBundleCurrent())("the bundle", () => {
  test("has bytecode that V8 accepts", () => {
    const code = `(await import(${built("cli/tuning")})).tuneV8();
      console.log((await import(${built("system/bundle")})).compileBundle().cachedDataRejected);`;
    expect(runModule(code).trim()).toMatch(/false/);
  });

  test("reports what the modules report", () => {
    const argv = JSON.stringify("node kenscan scan examples --all --no-cache --format json --fail-on never".split(" "));
    const bundled = `await (await import(${built("system/bundle")})).loadBundle().openProgram()`;
    const [ofBundle, ofModules] = [bundled, `await import(${built("cli/all-commands")})`].map((program) =>
      JSON.parse(runModule(`await (${program}).run(${argv});`)),
    );
    expect(ofBundle.findings.length).toBeGreaterThan(0);
    expect(ofBundle).toEqual(ofModules);
  });

  test("needs no file that lay beside a bundled one, and leaves import() to its host", () => {
    const script = readFileSync(BUNDLE_FILES.script, "utf8");
    const loaded = [...script.matchAll(/(?<![\w.#])(?:require|import)\(\s*"([^"]+)"\)/g)].map(([, name]) => name);
    expect(loaded).toContain("node:fs");
    expect(loaded.filter((name) => !isBuiltin(name))).toEqual([]);
  });
});
