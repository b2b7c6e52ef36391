// Fits and calibrates the role model on two thirds of the families, and examines it on the rest. See docs/roles.md.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { guessOf } from "../../dist/detectors/injection/roles/calibration.js";
import { namesOf } from "../../dist/detectors/injection/roles/features.js";
import { QUESTIONS } from "../../dist/detectors/injection/roles/questions.js";
import { readerOf } from "../../dist/detectors/injection/roles/reader.js";
import { wordsIn } from "../../dist/detectors/injection/roles/words.js";
import { nearest } from "../../dist/embedding/geometry/neighbours.js";
import { SetSpace } from "../../dist/embedding/geometry/set-space.js";
import { ZONES } from "../../dist/embedding/geometry/zones.js";
import { errorRankingOf, isExamined, ratesOf, risksOf, weighed } from "../../dist/lab/roles/examine.js";
import { isUndescribed, questionKeyOf } from "../../dist/lab/roles/example.js";
import { withoutTwins } from "../../dist/lab/roles/families.js";
import { examplesFor, fitRoles } from "../../dist/lab/roles/fit.js";
import { BASE_RATES } from "../../dist/lab/roles/weights.js";
import { seeded, shuffled } from "../../dist/math/random.js";
import { axis, svgOf } from "../../dist/report/audit/charts.js";
import { groupBy, range } from "../../dist/system/collections.js";
import { root } from "../support.js";
import { allExamples, SEED } from "./examples.js";

const examples = allExamples();
const training = examples.filter((example) => !isExamined(example));
const fitted = await fitRoles(training, SEED);

async function answersTo(question) {
  const { scorer, references, calibration } = fitted[question];
  const asked = withoutTwins(examplesFor(question, examples.filter(isExamined)), examplesFor(question, training));
  const readings = await readerOf(scorer, references)(asked.map(({ signature }) => signature));
  return asked.map((example, at) => ({ example, reading: readings[at], guess: guessOf(readings[at], calibration) }));
}

const hasRole = ({ example }) => example.role !== "neither";
const isGuess = ({ guess }) => guess.role !== null && guess.role !== "neither";
const countOf = (answers) => new Set(answers.map(({ example }) => questionKeyOf(example))).size;
const decimal = (value) => (Number.isFinite(value) ? value.toFixed(2).replace(/^0/, "") : "-");
const cell = ({ value, interval }) =>
  Number.isFinite(value) ? `${decimal(value)} (${interval.map(decimal).join(" to ")})` : "-";

function printTable(parts, figuresOf) {
  const rows = parts.map(([name, answers]) => [name, answers, figuresOf(answers)]);
  console.log(`\n| | questions | with a role | ${Object.keys(rows[0][2]).join(" | ")} |`);
  for (const [name, answers, figures] of rows) {
    const cells = [name, countOf(answers), countOf(answers.filter(hasRole)), ...Object.values(figures).map(cell)];
    console.log(`| ${cells.join(" | ")} |`);
  }
}

/** A score is only as good as the split. These show whether a held-out guess has a twin among the training examples. */
async function printNeighbours(question, answers) {
  const seen = examplesFor(question, training);
  const space = new SetSpace(seen.map(({ signature }) => namesOf(wordsIn(signature))));
  const drawn = shuffled(answers.filter(isGuess), seeded(SEED)).slice(0, 40);
  const twins = await space.compare(
    drawn.map(({ example }) => namesOf(wordsIn(example.signature))),
    (cosines) => seen[nearest(cosines, 1)[0]],
  );
  const spelled = ({ signature: { library, owner, member, argument = "" }, role }) =>
    `${[library, owner, member].filter(Boolean).join(".")}(${argument}) ${role}`;
  for (const [at, { example, guess }] of drawn.entries())
    console.log(`${guess.role}? ${spelled(example)}  <-  ${spelled(twins[at])}`);
}

function plot(answers) {
  const coverages = range(20).map((step) => (step + 1) / 20);
  const risks = risksOf(answers, coverages);
  const points = (name) => coverages.map((coverage, at) => [100 * coverage, 100 * risks[name][at]]);
  const svg = svgOf({
    xAxis: axis("Coverage: arguments answered, the least doubted first (%)", { min: 0, max: 100 }),
    yAxis: axis("Risk: answers that are wrong (%)", { min: 0, nameGap: 36 }),
    series: Object.keys(risks).map((name) => ({ type: "line", name, symbol: "circle", data: points(name) })),
  });
  const titled = svg.replace(">", "><title>Risk against coverage for sinks</title>");
  writeFileSync(join(root, "docs/risk-coverage.svg"), `${titled}\n`);
}

function printBaseRate(question) {
  const calls = examplesFor(question, training)
    .filter(isUndescribed)
    .map((example) => ({ example }));
  console.log(`${countOf(calls.filter(hasRole))} of ${countOf(calls)} undescribed training questions have a role`);
}

for (const question of QUESTIONS) {
  const answered = await answersTo(question);
  const answers = weighed(answered, BASE_RATES[question]);
  const families = new Set(answers.map(({ example }) => example.family)).size;
  console.log(`\n${question}: ${families} families, at a base rate of ${BASE_RATES[question]}`);
  printBaseRate(question);
  const zones = ZONES.map((zone) => [zone, answers.filter(({ guess }) => guess.zone === zone)]);
  // What the scorer would do where it now abstains.
  const forced = zones.map(([zone, some]) => [
    `${zone}, forced`,
    some.map((answer) => ({ ...answer, guess: { role: answer.forced } })),
  ]);
  const languages = question === "sink" ? groupBy(answers, ({ example }) => example.signature.language) : [];
  const origins = [
    ["calls in projects", answered.filter(({ example }) => example.signature.clues)],
    ["names alone", answered.filter(({ example }) => !example.signature.clues)],
    ["no model describes", answered.filter(({ example }) => isUndescribed(example))],
  ].flatMap(([name, some]) => (some.length ? [[name, weighed(some, BASE_RATES[question])]] : []));
  printTable([["all", answers], ...origins, ...zones, ...forced, ...languages], ratesOf);
  const populations = [
    ["balanced, as in the paper", weighed(answered, BASE_RATES[question], 0.5)],
    ["at the base rate", answers],
    ["with a role", answers.filter(hasRole)],
    ["given a role", answers.filter(({ forced }) => forced !== "neither")],
  ];
  printTable(populations, errorRankingOf);
  if (process.argv.includes("--neighbours")) await printNeighbours(question, answers);
  if (question === "sink") plot(answers);
}
