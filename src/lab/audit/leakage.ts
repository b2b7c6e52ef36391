import { cvesOf } from "../../detectors/identifiers.js";
import { range } from "../../system/collections.js";
import { fixKeys } from "../dataset/families.js";
import { nearDuplicateFinder } from "../dataset/near-duplicates.js";
import { type Case, type Sample, samplesOf, textOf } from "./cases.js";
import { accuracyOf, deciles, type Judged } from "./judged.js";
import type { Reading, TrainingItem } from "./views.js";

const NEAREST_SHOWN = 4;
const SPREAD_SHOWN = 4;

/** The exam's cases that have a relative in training. */
export type Relatives = Record<"sameFix" | "nearDuplicate", Set<Case>>;

export function relativesIn(train: readonly Case[], exam: readonly Case[]): Relatives {
  const fixes = new Set(train.flatMap(({ pair }) => fixKeys(pair)));
  const twinOf = nearDuplicateFinder(samplesOf(train).map(textOf));
  return {
    sameFix: new Set(exam.filter(({ pair }) => fixKeys(pair).some((key) => fixes.has(key)))),
    nearDuplicate: new Set(
      exam.filter(({ text }) => twinOf(text.vulnerable) !== null || twinOf(text.patched) !== null),
    ),
  };
}

/** The tenth of the exam that lies nearest: whole, and by whether training holds the same fix, a near-duplicate, or neither. */
export type NearBin = Record<"all" | keyof Relatives | "unrelated", { samples: number; accuracy: number }>;

export function nearBinOf(exam: readonly Judged[], { sameFix, nearDuplicate }: Relatives): NearBin {
  const [bin = []] = deciles(exam, ({ distance }) => distance);
  const part = (isIn: (of: Case) => boolean) => {
    const some = bin.filter(({ of }) => isIn(of));
    return { samples: some.length, accuracy: accuracyOf(some) };
  };
  return {
    all: part(() => true),
    sameFix: part((of) => sameFix.has(of)),
    nearDuplicate: part((of) => nearDuplicate.has(of)),
    unrelated: part((of) => !sameFix.has(of) && !nearDuplicate.has(of)),
  };
}

export interface Neighbouring extends Pick<Reading, "distance" | "zone" | "nearest"> {
  group: string;
  exam: TrainingItem;
}

/** The nearest few vulnerable sides, and a few spread over the rest, each with its nearest training item. */
export function neighbouringItems(exam: readonly (Sample & Reading)[]): Neighbouring[] {
  const sorted = exam.filter(({ side }) => side === "vulnerable").sort((a, b) => a.distance - b.distance);
  const places = new Set([
    ...range(NEAREST_SHOWN),
    ...range(SPREAD_SHOWN).map((step) => Math.floor(((step + 0.5) * sorted.length) / SPREAD_SHOWN)),
  ]);
  return sorted
    .filter((_, place) => places.has(place))
    .map(({ of, side, distance, zone, nearest }) => ({
      group: of.group,
      distance,
      zone,
      exam: { id: of.pair.id, side, cve: cvesOf(of.pair), project: of.pair.project, code: of.text[side] },
      nearest,
    }));
}
