import { statSync } from "node:fs";
import type { Precedent } from "../../detectors/precedent.js";
import { KenscanError } from "../../system/errors.js";
import type { Progress } from "../../system/progress.js";
import { count } from "../../system/text.js";
import { fixKeys, keysOf } from "../dataset/families.js";
import { holdOut } from "../dataset/holdout.js";
import { type Pair, readPairs, wholePair } from "../dataset/pairs.js";
import type { SplitCard } from "../dataset/split/card.js";
import { cleanedPair } from "../dataset/split/clean.js";
import { TEST_GROUPS } from "../dataset/split/groups.js";
import { openSplit } from "../dataset/split/store.js";
import { type Case, caseAsGiven } from "./cases.js";

const CALIBRATION_SHARE = 0.15;

/** What an audit works on. Without a split or a reference set, only `exam` is filled. */
export interface Material {
  exam: Case[];
  train: Case[];
  calibration: Case[];
  split: SplitCard | null;
  /** Reference pairs that were left out for overlapping the exam. */
  droppedOverlap: number;
}

export interface MaterialOptions {
  /** A file of the pairs that distances are measured to. A split brings its own. */
  reference?: string;
  /** Leave out the reference pairs that overlap the exam, where the default is to refuse them. */
  dropOverlap?: boolean;
}

/** The cases that share a function, a CVE or a commit with what a pack was made from. */
export function knownTo(precedents: readonly Precedent[], cases: readonly Case[]): Case[] {
  const known = new Set(precedents.flatMap((precedent) => [...fixKeys(precedent), ...precedent.hashes]));
  return cases.filter((candidate) => keysOf(candidate).some((key) => known.has(key)));
}

/** A file of pairs has no groups, but what was trained on tells new projects from known ones. */
export function groupByProject(cases: readonly Case[], trained: readonly (string | null)[]): void {
  const known = new Set(trained.map((project) => project?.toLowerCase()));
  for (const one of cases)
    one.group = !one.pair.project
      ? "no-project"
      : known.has(one.pair.project.toLowerCase())
        ? "known-project"
        : "project";
}

/** No pair is dropped: the detectors were asked about all of them. */
async function casesOf(pairs: readonly Pair[], group: string, progress: Progress): Promise<Case[]> {
  const cases: Case[] = [];
  for (const pair of pairs) {
    const clean = await cleanedPair(wholePair(pair));
    cases.push(
      typeof clean === "string" ? caseAsGiven(pair, group) : { pair, group, hashes: clean.hashes, text: clean.pair },
    );
    progress("Reading pairs", cases.length, pairs.length);
  }
  return cases;
}

async function fromSplit(directory: string): Promise<Material> {
  const { card, groups } = await openSplit(directory);
  return {
    exam: TEST_GROUPS.flatMap((group) => groups[group].map((pair) => caseAsGiven(pair, group))),
    train: groups.train.map((pair) => caseAsGiven(pair, "train")),
    calibration: groups.calibration.map((pair) => caseAsGiven(pair, pair.shift ?? "random-id")),
    split: card,
    droppedOverlap: 0,
  };
}

/** `isAsked` says which of the exam's pairs any detector will answer. Only those need be kept out of the reference set. */
export async function loadMaterial(
  data: string,
  { reference, dropOverlap }: MaterialOptions,
  { isAsked, seed, progress }: { isAsked: (id: string) => boolean; seed: number; progress: Progress },
): Promise<Material> {
  if (statSync(data, { throwIfNoEntry: false })?.isDirectory()) {
    if (reference) throw new KenscanError("a split's train group is its reference set; leave out --reference");
    return fromSplit(data);
  }
  const pairs = await readPairs([data]);
  const asked = await casesOf(
    pairs.filter(({ id }) => isAsked(id)),
    "all",
    progress,
  );
  const exam = [...asked, ...pairs.filter(({ id }) => !isAsked(id)).map((pair) => caseAsGiven(pair, "all"))];
  if (!reference) return { exam, train: [], calibration: [], split: null, droppedOverlap: 0 };

  const examKeys = new Set(asked.flatMap(keysOf));
  const offered = await casesOf(await readPairs([reference]), "train", progress);
  const apart = offered.filter((candidate) => !keysOf(candidate).some((key) => examKeys.has(key)));
  const droppedOverlap = offered.length - apart.length;
  if (droppedOverlap && !dropOverlap) {
    throw new KenscanError(
      `the reference set overlaps the exam: ${count(droppedOverlap, "pair")} in ${reference} share a function, CVE or commit with it; remove them, or pass --drop-overlap`,
    );
  }
  const { train, newProjects, newFixes } = holdOut(apart, CALIBRATION_SHARE, seed);
  if (train.length < 2 || !newFixes.length)
    throw new KenscanError(`${reference} has too few pairs apart from the exam; give a larger reference set`);
  const calibration = [...newProjects, ...newFixes];
  groupByProject(
    [...exam, ...calibration],
    train.map(({ pair }) => pair.project),
  );
  return { exam, train, calibration, split: null, droppedOverlap };
}
