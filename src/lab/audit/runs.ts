// The protocol for a detector that sees many samples at once: no run holds two versions of one function.

import { sha256 } from "../../math/hash.js";
import { seeded, shuffled } from "../../math/random.js";
import { groupBy, range } from "../../system/collections.js";
import { compareText } from "../../system/text.js";
import { codeOf, type Sample } from "./cases.js";
import { versionsAmong } from "./versions.js";

/** Samples that go into one run. */
interface Parcel {
  /** A pair's id, or a family of moulds. */
  owner: string;
  indices: number[];
  run?: number;
}

function ownerOf({ of: { pair } }: Sample): string {
  return pair.mould ? `the mould ${pair.cluster}` : pair.id;
}

/**
 * A sample travels alone, but for moulds: a run for each fill and block would make thousands. Those of one family, side,
 * frame and variant go together. They have one label, so comparing them tells nothing of it.
 */
function parcelsOf(samples: readonly Sample[]): Parcel[] {
  const together = groupBy(samples.keys(), (at) => {
    const { of, side, variant } = samples[at];
    return of.pair.mould ? JSON.stringify([of.pair.cluster, side, of.pair.mould.frame, variant]) : at;
  });
  return [...together.values()].map((indices) => ({ owner: ownerOf(samples[indices[0]]), indices }));
}

/** Gives each parcel a run that has no other version of its function, and returns how many runs that takes. */
function assignRuns(parcels: readonly Parcel[], versions: Map<string, Set<string>>, seed: number): number {
  const owned = groupBy(parcels, ({ owner }) => owner);
  const freeRuns = (parcel: Parcel, runs: number) => {
    const rivals = [...(versions.get(parcel.owner) ?? [parcel.owner])].flatMap((owner) => owned.get(owner) ?? []);
    const taken = new Set(rivals.filter((rival) => rival !== parcel).map(({ run }) => run));
    return range(runs).filter((run) => !taken.has(run));
  };
  // Neither pass looks at a side, and both go in a random order, so a sample's run says nothing of its label.
  const random = seeded(seed);
  let runs = 0;
  for (const parcel of shuffled(parcels, random)) parcel.run = freeRuns(parcel, runs)[0] ?? runs++;
  // The first pass leaves the last runs nearly empty. This one evens them out.
  for (const parcel of shuffled(parcels, random)) {
    const free = freeRuns(parcel, runs);
    parcel.run = free[Math.floor(random() * free.length)];
  }
  return runs;
}

/**
 * The indices of the samples of each run. Their order depends on their code alone: a seeded shuffle could be replayed,
 * and would give away each one's place in the exam. Copies must come after their originals.
 */
export function runsOf(samples: readonly Sample[], seed: number): number[][] {
  const real = samples.filter(({ of }) => !of.pair.mould);
  const originals = [...groupBy(real, ownerOf).values()].map(([{ of }]) => of);
  const parcels = parcelsOf(samples);
  const runs = assignRuns(parcels, versionsAmong(originals), seed);
  const byRun = groupBy(parcels, ({ run }) => run);
  const digests = samples.map((sample) => sha256(`${seed} ${codeOf(sample)}`));
  return range(runs)
    .map((run) => (byRun.get(run) ?? []).flatMap(({ indices }) => indices))
    .map((indices) => indices.sort((a, b) => compareText(digests[a], digests[b])))
    .filter(({ length }) => length);
}
