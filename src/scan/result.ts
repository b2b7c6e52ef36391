import type { LeftOut, Skipped } from "../code/discover.js";
import type { Language } from "../code/languages.js";
import type { Step } from "../code/slice/value.js";
import type { ConfirmTally, SecondOpinion } from "../confirm/confirm.js";
import type { Detector } from "../detect/confidence.js";
import type { Zone } from "../geometry/zones.js";

import type { Settings } from "./settings.js";
import type { Shard } from "./shard.js";

/** A recorded fix that an item rests on, or lies near. */
export interface PrecedentReference {
  cve: string[];
  cwe: string[];
  project: string | null;
  function: string | null;
  commit: string | null;
  /** The fix commit's page, where the repository is known. */
  url: string | null;
}

export interface ExcerptLine {
  line: number;
  text: string;
  /** Whether the item is about this line. The others are context. */
  marked: boolean;
}

/** A copy of a known project in the tree. */
export interface Library {
  name: string;
  /** The folder that holds all the files in which its functions were recognised. */
  directory: string;
}

export type CopyState = "vulnerable" | "patched" | "unclear";

export interface CveAnswer {
  id: string;
  /** Of the worst copy. "unknown": the pack has no fix for this CVE. */
  status: CopyState | "absent" | "unknown";
  copies: (Library & {
    status: CopyState;
    functions: { path: string; line: number; function: string | null; state: CopyState }[];
  })[];
}

/** A finding or a review item. docs/formats.md describes the fields. */
export interface Item {
  path: string;
  startLine: number;
  endLine: number;
  function: string | null;
  language: Language;
  detector: Detector;
  strength: string;
  cwe: string[];
  cve: string[];
  message: string;
  confidence: number | null;
  basis: string;
  zone: Zone;
  distance: number;
  fingerprint: string;
  /** The copy that a known-fix item lies in. */
  library: Library | null;
  precedents: PrecedentReference[];
  excerpt: ExcerptLine[];
  /** For an injection: the way from the data's source to the sink, and how to fix that class of flaw. */
  trace?: { path: string; line: number; role: Step["role"]; text: string }[];
  advice?: string;
  /** For the classifier's flags, which are listed by it. */
  suspicion?: number;
  /** In a change: the lines that it took away here, by their old numbers. */
  removed?: { line: number; text: string }[];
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
}

export interface Summary {
  files: number;
  units: number;
  /** How many units were placed in zones. `zones` counts those. */
  placed: number;
  zones: Record<Zone, number>;
  /** The same, for units that are neither a finding nor a review item. */
  unflagged: Record<Zone, number>;
  zonesByFolder: Record<string, Record<Zone, number>>;
  skipped: Skipped[];
  leftOut: LeftOut;
  unsupported: Record<string, number>;
  pack: { name: string; date: string; encoder: string; cves: number };
  /** The fine-tuned models that judged in place of the linear classifiers. */
  classifiers?: string[];
  /** What ran the model, if one ran. */
  engine?: string;
}

/** A function of a recorded fix, met in the tree, whether before or after the fix. */
export interface Sighting {
  path: string;
  precedent: number;
  project: string | null;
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
  /** Whether everything in scope was judged. */
  complete: boolean;
  /** Whether there is anything that `failOn` blocks. */
  blocked: boolean;
  findings: Item[];
  review: Item[];
  /** Items under a kenscan-ignore comment, and items in the baseline. */
  suppressed: (Item & { reason: string })[];
  accepted: (Item & { outcome: "finding" | "review" })[];
  units: UnitResult[];
  summary: Summary;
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
    /** Unchanged files in its web languages that data was not followed through. */
    unread: number;
    newSuppressions: Suppression[];
    refused: boolean;
  };
}
