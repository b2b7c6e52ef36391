import { writeAtomically } from "../../../dist/system/atomic.js";

/** Some rules have a CWE that is not their class in the list. `classes` gives them that one too, by rule. */
export async function writeSarif(log, classes = {}) {
  if (!process.env.KENSCAN_SARIF) throw new Error("Set KENSCAN_SARIF to the file to write.");
  for (const rule of log.runs[0].tool.driver.rules ?? [])
    if (Object.hasOwn(classes, rule.id)) rule.properties.tags.push(classes[rule.id]);
  await writeAtomically(process.env.KENSCAN_SARIF, JSON.stringify(log));
}
