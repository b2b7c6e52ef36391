import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.js";

const LIMIT = 300;
/** Nothing blocks, something blocks, and something in scope was not judged. */
const STATUSES = [0, 1, 3];

function hashOfBuild(root) {
  const hash = createHash("sha256");
  for (const folder of ["dist", "models"].filter((name) => existsSync(join(root, name)))) {
    for (const name of readdirSync(join(root, folder), { recursive: true }).sort()) {
      const path = join(root, folder, name);
      if (statSync(path).isFile()) hash.update(`${folder}/${name}\0`).update(readFileSync(path));
    }
  }
  return hash.digest("hex").slice(0, 12);
}

function itemsOf(entries, outcome) {
  return entries
    .filter(({ detector }) => detector === "injection")
    .map(({ cwe, path, startLine, endLine, trace, strength, rank, basis, message, ...rest }) => ({
      cwe,
      path,
      startLine,
      endLine,
      trace: (trace ?? []).map(({ path, line }) => ({ path, line })),
      outcome,
      strength,
      rank,
      basis,
      message,
      fingerprint: rest.fingerprint,
      severity: rest.severity,
      signals: rest.signals,
      confidence: rest.confidence,
      zone: rest.zone,
      distance: rest.distance,
    }));
}

/** The build whose dist/cli/main.js is `cli`. */
export function kenscan(cli, { patience = 1 } = {}) {
  if (!existsSync(cli)) throw new Error(`${cli} does not exist: build it first`);
  return {
    label: `kenscan-${hashOfBuild(join(cli, "../../.."))}`,
    async scan(tree) {
      const args = [cli, "scan", "--format", "json", "--no-cache"];
      const options = { cwd: tree, limit: LIMIT * patience, statuses: STATUSES };
      const { output, errors, seconds, failed } = await run(process.execPath, args, options);
      if (failed) return { failed, seconds };
      try {
        const { findings, review, complete, summary } = JSON.parse(output);
        const items = [...itemsOf(findings, "finding"), ...itemsOf(review, "review")];
        return { items, complete, skipped: summary.skipped, seconds };
      } catch {
        // Node ends with status 1 when it crashes.
        return { failed: `no report: ${errors.trim()}`, seconds };
      }
    },
  };
}
