import type { Zone } from "../embedding/geometry/zones.js";
import type { ClassFacts } from "../flow/models/schema.js";
import type { Step } from "../flow/trace/results.js";
import type { Language } from "../source/languages.js";
import type { Routing } from "./classifier/routing.js";
import type { Detector } from "./confidence.js";
import { cvesOf } from "./identifiers.js";
import { commitUrl, type KnownFix } from "./precedent.js";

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

export type Severity = ClassFacts["severity"];

export interface TraceStep {
  path: string;
  line: number;
  role: Step["role"];
  text: string;
}

export interface EntryPoint {
  path: string;
  line: number;
  fingerprint: string;
}

/** What an injection is known by in another revision. It holds no line numbers, and layout plays no part in it. */
export interface Identity {
  /** The function that holds the sink, and the sink's place among those `of` its class there, safe ones too. */
  holder: string;
  place: number;
  of: number;
  /** For each function in which data enters: digests of its route, the keys that the data is read by, and the text that it joins. */
  entries: { path: string; holder: string; label: string; keys: string; text: string }[];
}

/** A finding or a review item, as a detector makes it. docs/formats.md describes the fields. */
export interface DetectedItem {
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
  trace?: TraceStep[];
  advice?: string;
  /** The code around the steps of its first flow. */
  traceContext?: { path: string; startLine: number; lines: string[] }[];
  /** For an injection: the harm that its class does, where its data enters, and from 0 to 1 what it is ordered by. */
  severity?: Severity;
  entryPoints?: EntryPoint[];
  rank?: number;
  /** What an injection's confidence is estimated from, beside its rank. */
  signals?: string[];
  identity?: Identity;
  /** For an injection to review: the same for the items of this scan that put one question to the reader. */
  cause?: string;
  /** For the classifier's flags, which are listed by it. */
  suspicion?: number;
  /** For the classifier's flags and for injections, where a fine-tuned model was asked. */
  byModel?: Routing;
  /** In a change: the lines that it took away here, by their old numbers. */
  removed?: { line: number; text: string }[];
}

export function referenceTo(precedent: KnownFix): PrecedentReference {
  const { cwe, project, commit } = precedent;
  return { cve: cvesOf(precedent), cwe, project, function: precedent.function, commit, url: commitUrl(precedent) };
}
