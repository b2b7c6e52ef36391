#!/usr/bin/env node
// pre-commit's own installer uses `npm install --global` on a git URL, which fails for a package that needs a build.
// So the hook installs its dependencies in pre-commit's clone, on its first run.
import { execSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const installed = new URL("../dist/.installed", import.meta.url);
if (!existsSync(installed)) {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build", { cwd });
  writeFileSync(installed, "");
}
// pre-commit puts no "--" before the files, so one named "--help" would pass for an option.
process.argv = process.argv.map((word, at) =>
  at > 3 && word.startsWith("-") && existsSync(word) ? `./${word}` : word,
);
await import("../dist/cli/main.js");
