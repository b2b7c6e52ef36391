// Time and memory for one and ten million lines of C, which are copies of krb5. Needs GNU `time` on the path.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../dist/math/statistics.js";
import { languageOf } from "../dist/source/languages.js";
import { range } from "../dist/system/collections.js";
import { krb5 } from "./projects.js";
import { cli, scratch, timed, treeOf } from "./support.js";

const tree = await treeOf(krb5, krb5.current);
const files = readdirSync(tree, { recursive: true }).filter(languageOf);
const lines = sum(files.map((path) => readFileSync(join(tree, path), "latin1").split("\n").length));
const rows = [1e6, 1e7].map((wanted) => {
  const [cwd, copies] = [scratch("scale"), Math.ceil(wanted / lines)];
  for (const copy of range(copies)) execFileSync("cp", ["-rl", tree, join(cwd, String(copy))]);
  const { seconds, megabytes } = timed(process.execPath, [cli, "scan", "--no-cache"], { cwd });
  rmSync(cwd, { recursive: true });
  return {
    lines: copies * lines,
    seconds,
    MB: megabytes,
    "seconds a million lines": ((1e6 * seconds) / copies / lines).toFixed(1),
  };
});
console.table(rows);
