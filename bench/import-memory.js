// Imports 2 GB of distinct rows in each text format, and gives the most memory that it took.
import { appendFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readPairs } from "../dist/index.js";
import { TABLE_FORMATS } from "./made-up.js";
import { cli, publicPairs, scratch, timed } from "./support.js";

const SIZE = 2 * 2 ** 30;

const pairs = await readPairs([publicPairs]);
const work = scratch("import-memory");
const rows = Object.entries(TABLE_FORMATS).map(([format, { start, row, end }]) => {
  const file = join(work, `rows.${format}`);
  appendFileSync(file, start);
  for (let copy = 0; statSync(file).size < SIZE; copy++)
    appendFileSync(file, pairs.map(({ vulnerable, patched }) => row(`/* ${copy} */${vulnerable}`, patched)).join(""));
  appendFileSync(file, end);
  const { output, ...cost } = timed(process.execPath, [
    cli,
    "dataset",
    "import",
    file,
    "--out",
    join(work, "out.jsonl"),
  ]);
  rmSync(file);
  return { format, pairs: /: (\S+) pairs/.exec(output)[1], ...cost };
});
rmSync(work, { recursive: true });
console.table(rows);
