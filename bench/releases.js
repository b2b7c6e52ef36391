// Known CVEs in old releases, and findings on current sources. Files are divided into the two halves by path.
// See saved-run.js for comparing two runs.
import { krb5, openjpeg, tcpdump, unseen } from "./projects.js";
import { blockersOf, record } from "./saved-run.js";
import { isSealed, scanTree, sealed, textTreeOf } from "./support.js";

const shown = (items) => items.filter(({ path }) => sealed || !isSealed(path));

async function examine(repository, ref) {
  const result = await scanTree(await textTreeOf(repository, ref), { all: true });
  const tree = `${repository.project} ${ref.slice(0, 15)}`;
  const findings = shown(blockersOf(result));
  return {
    tree,
    functions: shown(result.units).filter((unit) => unit.function).length,
    findings: findings.length,
    "of them sealed": findings.filter(({ path }) => isSealed(path)).length,
    CVEs: new Set(findings.flatMap(({ cve }) => cve)).size,
    review: shown(result.review).length,
    ...(ref === repository.current && (await record(tree, findings))),
  };
}

const rows = [];
for (const repository of [tcpdump, openjpeg, krb5]) rows.push(await examine(repository, repository.old));
for (const repository of [tcpdump, openjpeg, krb5, ...unseen]) rows.push(await examine(repository, repository.current));
console.table(rows);
