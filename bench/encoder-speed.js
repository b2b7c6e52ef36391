// The tuned encoder beside PyTorch, on the same windows of real functions. Needs `python` with torch and transformers.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chooseEncoder } from "../dist/embedding/open.js";
import { windowsOf } from "../dist/embedding/windows.js";
import { readSource } from "../dist/languages/c/source.js";
import { seeded, shuffled } from "../dist/math/random.js";
import { discover } from "../dist/source/discover.js";
import { normalisedText } from "../dist/source/unit.js";
import { krb5 } from "./projects.js";
import { model, root, scratch, treeOf } from "./support.js";

const FUNCTIONS = 160;

const cwd = await treeOf(krb5, krb5.current);
const all = [];
for (const file of (await discover(["."], { cwd })).files) all.push(...(await readSource(join(cwd, file))).units);
const functions = shuffled(
  all.filter(({ name }) => name),
  seeded(1),
).slice(0, FUNCTIONS);
all.length = 0;

const rows = [];
let windows;
for (const precision of ["int8", "fp32"]) {
  const encoder = await chooseEncoder({ encoder: model, precision, cache: false });
  await encoder.embed([encoder.prepare([])]);
  const start = performance.now();
  windows = functions.flatMap(({ statements }) => windowsOf(statements, encoder.windowRule));
  await encoder.embed(windows.map(encoder.prepare));
  rows.push({ recipe: `kenscan, ${precision}`, seconds: (performance.now() - start) / 1_000 });
}

const texts = join(scratch("encoder-speed"), "texts.json");
writeFileSync(texts, JSON.stringify(windows.map(normalisedText)));
const recipes = { paper: "12 layers", cut: "3 layers", sorted: "3 layers, batches sorted by length" };
for (const [recipe, description] of Object.entries(recipes)) {
  const output = execFileSync("python", [join(root, "bench/encoder.py"), model, texts, recipe], { stdio: "pipe" });
  rows.push({ recipe: `PyTorch, ${description}`, seconds: Number(output) });
}
console.log(`${model}: ${functions.length} functions in ${windows.length} windows`);
console.table(
  rows.map(({ recipe, seconds }) => ({
    recipe,
    "ms a function": Math.round((1_000 * seconds) / functions.length),
    "times kenscan's": (seconds / rows[0].seconds).toFixed(2),
  })),
);
