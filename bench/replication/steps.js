// The slow steps of an experiment. Each is kept once it is whole, and a fine-tuning resumes from its last checkpoint.
import { mkdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { note, withProgress } from "../../dist/cli/progress.js";
import { audit, finetune } from "../../dist/index.js";
import { sha256 } from "../../dist/math/hash.js";
import { formatAuditPage } from "../../dist/report/audit/page.js";
import { plainJson } from "../../dist/report/plain.js";
import { writeAtomically } from "../../dist/system/atomic.js";
import { kept } from "../packs.js";

/** Named by its options too, so that another model or size never finds this one's result. */
function keyOf(name, split, options) {
  return `${name}-${basename(split)}-${sha256(JSON.stringify(options)).slice(0, 8)}`;
}

/** The folder of the model. */
export function tuned(split, options) {
  return kept(keyOf(options.recipe, split, options), (out) => {
    note(`Fine-tuning ${out}`);
    return withProgress((progress) => finetune(split, { ...options, out, progress }));
  });
}

/** The results of the audit. Its report.html lies beside them. */
export async function audited(split, options) {
  const file = await kept(join(keyOf("audit", split, options), "results.json"), async (path) => {
    const folder = join(path, "..");
    note(`Auditing into ${folder}`);
    const results = await withProgress((progress) => audit(split, { ...options, progress }));
    await mkdir(folder, { recursive: true });
    await writeAtomically(join(folder, "report.html"), formatAuditPage(results));
    await writeAtomically(path, plainJson(results));
  });
  return JSON.parse(await readFile(file, "utf8"));
}
