// `--save FILE` adds a run's findings to a file, by tree. `--against FILE` lists only those that the file lacks.
import { existsSync, readFileSync } from "node:fs";
import { writeAtomically } from "../dist/system/atomic.js";
import { option } from "./support.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const earlier = option("against") && read(option("against"));

/** What blocks: the findings, and each `vulnerable` CVE of a component that no finding names. */
export function blockersOf({ findings, components }) {
  const found = findings.map(({ path, startLine, function: name, cve, strength, precedents }) => {
    const why = precedents?.length ? `${strength} of ${precedents[0].project}` : "";
    return { path, line: startLine, function: name, cve, why };
  });
  const unfound = components.flatMap(({ name, directory, cves }) =>
    cves
      .filter(({ id, status }) => status === "vulnerable" && !found.some(({ cve }) => cve.includes(id)))
      .map(({ id, places }) => ({ path: directory, ...places[0], cve: [id], why: `vulnerable in ${name}` })),
  );
  return [...found, ...unfound];
}

const isSame = (a, b) => a.path === b.path && a.function === b.function && a.cve.every((id) => b.cve.includes(id));
const lackedBy = (others, items) => items.filter((item) => !others.some((other) => isSame(item, other)));

/** Prints a tree's blockers, and gives the columns that compare them with the earlier run. */
export async function record(tree, blockers) {
  const file = option("save");
  if (file) await writeAtomically(file, JSON.stringify({ ...(existsSync(file) && read(file)), [tree]: blockers }));
  const before = earlier?.[tree];
  const fresh = lackedBy(before ?? [], blockers);
  for (const { path, line, function: name, cve, why } of fresh) {
    console.log(`${tree} ${path}:${line} ${name} ${cve} ${why}`);
  }
  if (!earlier) return {};
  return before ? { before: before.length, new: fresh.length } : { before: "not saved" };
}
