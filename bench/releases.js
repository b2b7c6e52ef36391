// Known CVEs in old releases, and findings on current sources. Files are divided into the two halves by path.
import { scan } from "../dist/index.js";
import { krb5, openjpeg, tcpdump, unseen } from "./projects.js";
import { isSealed, pack, sealed, treeOf } from "./support.js";

async function examine(repository, ref) {
  const { findings, review, units } = await scan(["."], { cwd: await treeOf(repository, ref), pack, all: true });
  const shown = (items) => items.filter(({ path }) => sealed || !isSealed(path));
  const row = {
    tree: `${repository.project} ${ref.slice(0, 15)}`,
    functions: shown(units).filter((unit) => unit.function).length,
    findings: shown(findings).length,
    "of them sealed": shown(findings).filter(({ path }) => isSealed(path)).length,
    CVEs: new Set(shown(findings).flatMap(({ cve }) => cve)).size,
    review: shown(review).length,
  };
  return { row, findings: shown(findings) };
}

const rows = [];
for (const repository of [tcpdump, openjpeg, krb5]) rows.push((await examine(repository, repository.old)).row);
for (const repository of [tcpdump, openjpeg, krb5, ...unseen]) {
  const { row, findings } = await examine(repository, repository.current);
  rows.push(row);
  for (const item of findings) {
    console.log(`${repository.project} ${item.path}:${item.startLine} ${item.function} ${item.cve} ${item.strength}`);
  }
}
console.table(rows);
