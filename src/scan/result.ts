import type { ConfirmTally, SecondOpinion } from "../confirm/confirm.js";
import type { Task } from "../detectors/classifier/record.js";
import type { Routing } from "../detectors/classifier/routing.js";
import type { Component } from "../detectors/components/component.js";
import type { BlindSpot } from "../detectors/injection/blind-spot.js";
import type { DetectedItem } from "../detectors/item.js";
import type { Sighting } from "../detectors/known-fix/copies.js";
import type { CveAnswer } from "../detectors/known-fix/cve.js";
import type { Zone } from "../embedding/geometry/zones.js";
import type { LeftOut, Skipped } from "../source/discover.js";
import type { FromRoot } from "../source/repository.js";
import type { Shard } from "./discover/shard.js";
import type { Settings } from "./settings.js";

/** A finding or a review item, as a scan reports it. */
export interface Item extends DetectedItem {
  /** For a review item that the second stage was asked about. `confirmedBy` is the model, if it upheld the item. */
  secondOpinion?: SecondOpinion;
  confirmedBy?: string;
}

export interface UnitResult {
  path: string;
  startLine: number;
  endLine: number;
  function: string | null;
  /** Above one half: more like a flaw than like its fix. */
  score: number;
  /** What `review` ranks by. */
  suspicion: number;
  zone: Zone;
  distance: number;
  /** Where a fine-tuned model was asked. If it did not judge the unit, `score` and `suspicion` owe nothing to it. */
  byModel?: Routing;
}

/** What a fine-tuned model was asked about: units in C and C++, and elsewhere flows. */
export interface ModelTally {
  /** False for a model of version 1, which cannot abstain by distance. */
  hasZones: boolean;
  judged: number;
  notJudged: number;
  /** The files that hold those. */
  notJudgedIn: string[];
}

export type ModelTallies = Partial<Record<Task, ModelTally>>;

export interface Summary {
  files: number;
  units: number;
  /** How many units were placed in zones. `zones` counts those. */
  placed: number;
  zones: Record<Zone, number>;
  /** The same, for units that are neither a finding nor a review item. */
  unflagged: Record<Zone, number>;
  zonesByFolder: Record<string, Record<Zone, number>>;
  /** How many items lie in tests and build scripts. They are not listed. */
  inTests: number;
  /** The same, for the lesser review items in copies of libraries, builds, examples and migrations. */
  inBorrowed: number;
  skipped: Skipped[];
  leftOut: LeftOut;
  /** How many files say that they are generated, if any do. Their routine functions are not read. */
  generated?: number;
  unsupported: Record<string, number>;
  pack: { name: string; date: string; encoder: string; cves: number };
  /** The data that `components` rests on, where C or C++ was scanned. `date` is that of its newest advisory. */
  libraries?: { date: string; count: number; cves: number };
  /** The fine-tuned models that judged in place of the linear classifiers. */
  classifiers?: string[];
  /** For each of those that was asked about anything. */
  byModel?: ModelTallies;
  /** What ran the model, if one ran. */
  engine?: string;
}

/** A kenscan-ignore comment. */
export interface Suppression {
  path: string;
  line: number;
  reason: string;
}

/** What `merge` needs beside a shard's results. */
export interface ShardFacts extends Shard {
  /** The same for all the shards of one tree, pack and set of options. */
  scan: string;
  review: number;
  failOn: Settings["failOn"];
  sightings: Sighting[];
  seal: string;
}

export interface ScanResult {
  version: 1;
  /** Whether everything in scope was judged. A fine-tuned model's abstentions do not count: the rules judged those. */
  complete: boolean;
  /** Whether there is anything that `failOn` blocks. */
  blocked: boolean;
  findings: Item[];
  review: Item[];
  /** Items under a kenscan-ignore comment, and items in the baseline. */
  suppressed: (Item & { reason: string })[];
  accepted: (Item & { outcome: "finding" | "review" })[];
  /** Where the scan could not see, by library and the most worrying first. For a change, those that it brings or touches. */
  blindSpots: BlindSpot[];
  /** The copies of known libraries. For a change, those that it touches. */
  components: Component[];
  units: UnitResult[];
  summary: Summary;
  /** For a scan that did not start at its repository's root. */
  fromRoot?: FromRoot;
  shard?: ShardFacts;
  /** With the `confirm` option. */
  confirm?: ConfirmTally;
  /** With the `cve` option. */
  cve?: CveAnswer;
  /** For a change. `refused` says that its new suppressions were not honoured. */
  change?: {
    description: string;
    hunksOnly: boolean;
    submodules: string[];
    /** How many unchanged files have syntax errors, where no changed file names them. */
    unread: number;
    newSuppressions: Suppression[];
    refused: boolean;
  };
}
