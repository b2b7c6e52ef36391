// Loading a scan's hundreds of modules takes longer than a small scan does. So scripts/bundle.js joins them in one
// script, and keeps V8's bytecode for it.

import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { attempt } from "./cache.js";
import { packagePath } from "./package.js";

export const BUNDLE_FILES = {
  script: packagePath("dist/bundle/kenscan.cjs"),
  /** It fits only the Node that made it. Any other compiles the script. */
  bytecode: packagePath(`dist/bundle/${process.version}-${process.platform}-${process.arch}.bin`),
  /** Of the modules that the script was made from. */
  digest: packagePath("dist/bundle/digest.txt"),
};

/** What the script cannot do for itself. */
interface Host {
  require: NodeJS.Require;
  importPackage(name: string): Promise<unknown>;
  url: string;
}

/** False once `tsc` has run without the rest of the build. The modules are then used. */
export function isBundleCurrent(): boolean {
  const writtenAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? -1;
  return writtenAt(BUNDLE_FILES.script) > writtenAt(packagePath("dist/.tsbuildinfo"));
}

export function compileBundle(): Script {
  const cachedData = attempt(() => readFileSync(BUNDLE_FILES.bytecode));
  return new Script(readFileSync(BUNDLE_FILES.script, "latin1"), { filename: BUNDLE_FILES.script, cachedData });
}

/** The exports of cli/bundled.ts. */
export function loadBundle<Exports>(script = compileBundle()): Exports {
  const host: Host = {
    require: createRequire(import.meta.url),
    importPackage: (name) => import(name),
    url: import.meta.url,
  };
  return script.runInThisContext()(host);
}
