// Compares word features with a sentence encoder on the sinks of the development families. See docs/roles.md.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { featuresOf } from "../../dist/detectors/injection/roles/features.js";
import { wordsIn } from "../../dist/detectors/injection/roles/words.js";
import { Transformer } from "../../dist/embedding/transformer/transformer.js";
import { isExamined } from "../../dist/lab/roles/examine.js";
import { questionKeyOf } from "../../dist/lab/roles/example.js";
import { examplesFor } from "../../dist/lab/roles/fit.js";
import { BASE_RATES } from "../../dist/lab/roles/weights.js";
import { stack } from "../../dist/math/products.js";
import { seeded, shuffled } from "../../dist/math/random.js";
import { groupBy } from "../../dist/system/collections.js";
import { option, root, scratch } from "../support.js";
import { allExamples, SEED } from "./examples.js";

const ENCODER = "sentence-transformers/all-MiniLM-L6-v2";
const [WITH_ROLE, WITHOUT] = [1_500, 3_500];

const development = examplesFor("sink", allExamples()).filter((one) => !isExamined(one));
const drawn = [...groupBy(shuffled(development, seeded(SEED)), questionKeyOf).values()].map(([first]) => first);
const sample = [
  ...drawn.filter(({ role }) => role !== "neither").slice(0, WITH_ROLE),
  ...drawn.filter(({ role }) => role === "neither").slice(0, WITHOUT),
];

function sentenceOf({ signature }) {
  const { library, owner, member, given, text } = wordsIn(signature);
  return [library.slice(-2), owner, member, given, text].map((words) => words.slice(0, 4).join(" ")).join(", ");
}

const featureListOf = (signature) => [...featuresOf(signature, wordsIn(signature))];
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const start = cpuSeconds();
const transformer = await Transformer.open(ENCODER, { cache: false });
const taps = [{ layer: transformer.checkpoint.config.num_hidden_layers, pooling: "mean" }];
const embed = (examples) =>
  transformer.vectors(
    examples.map((one) => transformer.inputOf(sentenceOf(one))),
    taps,
  );
const first = await embed(sample.slice(0, 500));
console.log(`The encoder took ${(cpuSeconds() - start).toFixed(2)} CPU seconds to load and read 500 signatures`);

const folder = scratch("roles-encoder");
writeFileSync(join(folder, "vectors.f32"), stack([...first, ...(await embed(sample.slice(500)))]).values);
const rows = sample.map(({ signature, role, family }) => ({
  role,
  family,
  argument: /^\d/.test(signature.argument) ? signature.argument : "named",
  features: featureListOf(signature),
  withoutClues: featureListOf({ ...signature, clues: undefined }),
}));
writeFileSync(join(folder, "sample.json"), JSON.stringify({ rows, baseRate: BASE_RATES.sink }));
execFileSync(option("python") ?? "python3", [join(root, "bench/roles/compare.py"), folder], { stdio: "inherit" });
