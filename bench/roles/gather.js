// Gathers examples from the published labels and from the development CVEs' projects. See docs/roles.md.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { shippedModels } from "../../dist/flow/models/load.js";
import { MODEL_LANGUAGES } from "../../dist/flow/models/vocabulary.js";
import { cloneOfUrl } from "../../dist/lab/libraries/clone.js";
import { ApplicationReader } from "../../dist/lab/roles/from-applications.js";
import { merged } from "../../dist/lab/roles/merge.js";
import { COMMUNITY_PACKS, publishedExamples } from "../../dist/lab/roles/published.js";
import { tableOf, thinned } from "../../dist/lab/roles/table.js";
import { developmentCves } from "../cves/list.js";
import { clones } from "../support.js";
import { GATHERED } from "./examples.js";
import { programOf } from "./programs.js";

const oneForEachProject = [...new Map(developmentCves.map((row) => [row.repo, row])).values()];

const found = [];
for (const language of MODEL_LANGUAGES) {
  const reader = new ApplicationReader(language, shippedModels(language));
  for (const row of oneForEachProject.filter((one) => one.language === language)) {
    const program = await programOf(row);
    if (program) found.push(merged(reader.examplesOf(program)));
  }
}
const published = await publishedExamples(await cloneOfUrl(COMMUNITY_PACKS.url, clones, [COMMUNITY_PACKS.commit]));
const examples = thinned(merged([...found.flat(), ...published]));
writeFileSync(GATHERED, gzipSync(tableOf(examples), { level: 9 }));
console.log(`${examples.length} examples, from the published labels and ${found.length} projects`);
