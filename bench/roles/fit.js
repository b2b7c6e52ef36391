// Fits the role model that ships, and writes its card. See docs/roles.md.
import { writeFileSync } from "node:fs";
import { SHIPPED_ROLES, SHIPPED_ROLES_CARD } from "../../dist/detectors/injection/roles/model.js";
import { byQuestion } from "../../dist/detectors/injection/roles/questions.js";
import { encodeRoles, ROLES_VERSION } from "../../dist/detectors/injection/roles/stored.js";
import { examplesFor, fitRoles } from "../../dist/lab/roles/fit.js";
import { COMMUNITY_PACKS } from "../../dist/lab/roles/published.js";
import { tableOf } from "../../dist/lab/roles/table.js";
import { BASE_RATES } from "../../dist/lab/roles/weights.js";
import { sha256 } from "../../dist/math/hash.js";
import { tally } from "../../dist/system/collections.js";
import { allExamples, SEED } from "./examples.js";

const examples = allExamples();
const bytes = encodeRoles(await fitRoles(examples, SEED));
const card = {
  version: ROLES_VERSION,
  seed: SEED,
  sha256: sha256(bytes),
  examplesSha256: sha256(tableOf(examples)),
  families: new Set(examples.map(({ family }) => family)).size,
  questions: byQuestion((question) => {
    const some = examplesFor(question, examples);
    const withRole = some.filter(({ role }) => role !== "neither").length;
    return { examples: some.length, withRole, baseRate: BASE_RATES[question] };
  }),
  origins: Object.fromEntries(tally(examples.map(({ origin }) => origin).sort())),
  data: {
    models: "The rows of models/, which are model-labelled",
    calls:
      "The names of libraries' members that the development projects of exams/injection-cves.json use, and the words around them",
    labels: "bench/roles/labels.tsv, which is model-labelled",
    published: COMMUNITY_PACKS,
  },
};
writeFileSync(SHIPPED_ROLES, bytes);
writeFileSync(SHIPPED_ROLES_CARD, `${JSON.stringify(card, null, 2)}\n`);
console.log(`${examples.length} examples; ${bytes.length} bytes, ${card.sha256}`);
