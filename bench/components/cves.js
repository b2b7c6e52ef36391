// The statuses of a release's CVEs, against its project's own advisories.
import { isChosen, scanTree, sealed, share } from "../support.js";
import { answersOf, blockingIn, describeAnswer, describeComponent, miss, sumOf } from "./answers.js";
import { forms } from "./forms.js";
import { curl, mbedtls, openssl } from "./libraries.js";

const RELEASES = [
  { library: curl, development: ["7.64.0", "7.79.1", "8.3.0"], sealed: ["7.52.1", "8.9.0"] },
  { library: openssl, development: ["1.1.1d"], sealed: ["1.0.1f", "1.0.2k", "3.0.1"] },
  { library: mbedtls, development: ["2.16.0"], sealed: ["2.7.0", "3.1.0"] },
];

function grade(label, result, advisories, version) {
  const truth = new Set(advisories.filter(({ appliesTo }) => appliesTo(version)).map(({ id }) => id));
  const answers = answersOf(result);
  const withStatus = (...statuses) => [...answers.keys()].filter((id) => statuses.includes(answers.get(id).status));
  const applying = (ids) => ids.filter((id) => truth.has(id)).length;
  const [reported, affected, blocking] = [
    withStatus("vulnerable", "affected"),
    withStatus("affected"),
    blockingIn(result),
  ];

  for (const id of truth) {
    if (!reported.includes(id)) miss(`${label} ${id} applies, but is ${describeAnswer(answers.get(id))}`);
  }
  for (const id of new Set([...blocking, ...affected])) {
    if (truth.has(id)) continue;
    const why = advisories.some((advisory) => advisory.id === id) ? "does not apply" : "is in no advisory";
    miss(
      `${label} ${id} ${why}, but ${blocking.includes(id) ? "blocks and " : ""}is ${describeAnswer(answers.get(id))}`,
    );
  }
  return {
    apply: truth.size,
    reported: applying(reported),
    vulnerable: applying(withStatus("vulnerable")),
    blocking: blocking.length,
    blockingRight: applying(blocking),
    affected: affected.length,
    affectedRight: applying(affected),
    cleared: applying(withStatus("patched", "absent")),
  };
}

const shown = (counts) => ({
  "apply and are reported": share(counts.reported, counts.apply),
  "of them vulnerable": counts.vulnerable,
  "block and apply": share(counts.blockingRight, counts.blocking),
  "affected and apply": share(counts.affectedRight, counts.affected),
  "wrongly cleared": counts.cleared,
});

export async function cves() {
  for (const [form, treeIn] of Object.entries(forms)) {
    const table = {};
    for (const { library, ...versions } of RELEASES) {
      const advisories = await library.advisories();
      const graded = [];
      for (const version of sealed ? versions.sealed : versions.development) {
        const release = `${library.name} ${version}`;
        if (!isChosen(`${release} ${form}`)) continue;
        const result = await scanTree(await treeIn(library, version));
        graded.push(grade(`${release} ${form}:`, result, advisories, version));
        table[release] = { ...shown(graded.at(-1)), named: result.components.map(describeComponent).join(", ") };
      }
      if (graded.length > 1) table[`${library.name}, all`] = shown(sumOf(graded));
    }
    if (!Object.keys(table).length) continue;
    console.log(`CVEs, ${form}`);
    console.table(table);
  }
}
