import { basename, resolve } from "node:path";
import { cvesOf, yearOf } from "../../detectors/identifiers.js";
import type { Precedent } from "../../detectors/precedent.js";
import { sum } from "../../math/statistics.js";
import type { Card, Pack } from "../../pack/pack.js";
import { savePack } from "../../pack/store.js";
import { range } from "../../system/collections.js";
import { describePrecedents } from "../train/precedents.js";
import type { Built } from "./build.js";
import { keepsOwnList } from "./cves.js";

/** A pair stays, since the zones rest on it. With no real CVE left, nothing says that it fixed a flaw. */
function withRealCves(precedent: Precedent, isCve: (id: string) => boolean): Precedent {
  if (cvesOf(precedent).every(isCve)) return precedent;
  const [cve = null, ...others] = cvesOf(precedent).filter(isCve);
  return { ...precedent, cve, otherCves: others.length ? others : undefined, ...(!cve && { doubted: true }) };
}

function isBefore(id: string, day: string): boolean {
  return (yearOf(id) ?? 0) < Number(day.slice(0, 4)) - 1;
}

/** Writes `base` with these libraries in place of its own. */
export async function saveWithLibraries(base: Pack, { libraries, isCve }: Built, out: string): Promise<Card> {
  const index = libraries.parts.index();
  const records = range(index.libraries.length).map((at) => libraries.record(at));
  const cves = records.flatMap((record) => record.cves);
  const ownLists = records.filter((record) => keepsOwnList(record.cves));
  const precedents = base.precedents.map((precedent) => {
    const list = ownLists.find(({ name }) => name === precedent.project)?.cves;
    // A pair may be newer than the list.
    const isLeftOut = (id: string) => list?.every((cve) => cve.id !== id) && isBefore(id, index.date);
    return withRealCves(precedent, (id) => isCve(id) && !isLeftOut(id));
  });
  const card: Card = {
    ...base.card,
    name: basename(resolve(out)),
    data: { ...base.card.data, ...describePrecedents(precedents) },
    libraries: {
      date: index.date,
      count: records.length,
      releases: sum(records.map(({ releases }) => releases.length)),
      fingerprints: libraries.parts.fingerprints().hashes.length,
      cves: cves.length,
      withRanges: cves.filter(({ ranges }) => ranges.length).length,
      withSignatures: cves.filter(({ fixes }) => fixes?.length).length,
      withSeverity: cves.filter(({ severity }) => severity).length,
    },
  };
  await savePack({ ...base, card, precedents, libraries }, out);
  return card;
}
