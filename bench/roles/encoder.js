// Compares word features with a sentence encoder on the sinks of the development families. See docs/roles.md.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { featuresOf } from "../../dist/detectors/injection/roles/features.js";
import { wordsIn } from "../../dist/detectors/injection/roles/words.js";
import { wordsOf } from "../../dist/embedding/lexical.js";
import { Transformer } from "../../dist/embedding/transformer/transformer.js";
import { isExamined } from "../../dist/lab/roles/examine.js";
import { examplesFor } from "../../dist/lab/roles/fit.js";
import { BASE_RATES } from "../../dist/lab/roles/weights.js";
import { stack } from "../../dist/math/products.js";
import { seeded, shuffled } from "../../dist/math/random.js";
import { option, root, scratch } from "../support.js";
import { allExamples, SEED } from "./examples.js";

const ENCODER = "sentence-transformers/all-MiniLM-L6-v2";
const [WITH_ROLE, WITHOUT] = [2_500, 6_500];

const development = examplesFor("sink", allExamples()).filter((one) => !isExamined(one));
const drawn = shuffled(development, seeded(SEED));
const sample = [
  ...drawn.filter(({ role }) => role !== "neither").slice(0, WITH_ROLE),
  ...drawn.filter(({ role }) => role === "neither").slice(0, WITHOUT),
];

function sentenceOf({ signature: { library, owner, member, argument } }) {
  const words = (name) => wordsOf(name).slice(-4).join(" ");
  return `${words(library)} ${words(owner)}: ${words(member)}, ${argument}`;
}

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
  features: [...featuresOf(signature, wordsIn(signature))],
}));
writeFileSync(join(folder, "sample.json"), JSON.stringify({ rows, baseRate: BASE_RATES.sink }));
execFileSync(option("python") ?? "python3", [join(root, "bench/roles/compare.py"), folder], { stdio: "inherit" });
