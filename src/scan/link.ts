import { type FileAnalysis, isInC } from "../detectors/analysis.js";
import { type Assessment, assess } from "../detectors/components/assess.js";
import { findCopies, type Tree } from "../detectors/components/copies.js";
import type { Candidate } from "../detectors/components/identify.js";
import type { NotApplicable } from "../detectors/components/not-applicable.js";
import { reconcile } from "../detectors/components/reconcile.js";
import type { Library } from "../detectors/item.js";
import {
  Copies,
  markFixedAnotherWay,
  markSuperseded,
  resemblesFix,
  type Sighting,
  sightingsIn,
} from "../detectors/known-fix/copies.js";
import { keepOnlyCve } from "../detectors/known-fix/cve.js";
import type { Match } from "../detectors/known-fix/matcher.js";
import { decide } from "../detectors/policy.js";
import type { Pack } from "../pack/pack.js";
import { librariesIn } from "../pack/store.js";

export interface LinkOptions {
  tree: Tree;
  threshold: number;
  notApplicable?: readonly NotApplicable[];
  /** Files that are not being judged, but may belong to the same copies of libraries. */
  around?: readonly FileAnalysis[];
  /** Keep only this CVE's matches. */
  cve?: string;
}

export interface Linked {
  files: readonly FileAnalysis[];
  /** The copies of catalogued libraries that the files belong to, and the faint traces of others. */
  assessments: Assessment[];
  traces: Candidate[];
  /** The copies of any project with recorded fixes, and what they are known by. */
  copies: Copies;
  sightings: Sighting[];
  libraryOf(path: string): Library | null;
}

/** Works out what no one file shows: which copies of known libraries the files form, and which CVEs those have. */
export function link(files: readonly FileAnalysis[], pack: Pack, options: LinkOptions): Linked {
  const { tree, threshold, notApplicable = [], around = [], cve } = options;
  // Both sides of a change share the files around it, and each side rewrites their matches.
  const inC = [...files, ...structuredClone(around)].filter(isInC);
  if (!inC.length)
    return { files, assessments: [], traces: [], copies: new Copies([]), sightings: [], libraryOf: () => null };
  const { precedents, calibration } = pack;
  const resembling = files.filter(resemblesFix);
  const sightings = sightingsIn(resembling, precedents);
  const copies = new Copies(sightings);
  markSuperseded(inC.filter(resemblesFix), precedents);
  markFixedAnotherWay(resembling, copies, precedents);

  const found = findCopies(inC, librariesIn(pack), tree);
  const isSure = ({ strength }: Match) =>
    decide({ detector: "known-fix", strength, circumstances: [] }, calibration, threshold).outcome === "finding";
  const own = new Set(files);
  const assessments = found.copies
    .filter((copy) => copy.files.some((file) => own.has(file)))
    .map((copy) =>
      assess(copy, found.traces, { precedents, isSure, tree, notApplicable, libraries: librariesIn(pack) }),
    );
  reconcile(assessments, { precedents, sightings });
  if (cve) keepOnlyCve(cve, files, precedents);

  const holding = new Map<string, Library>();
  for (const { copy } of assessments.toSorted((a, b) => a.component.functions - b.component.functions))
    for (const { path } of copy.files) holding.set(path, { name: copy.record.name, directory: copy.directory });
  const libraryOf = (path: string) => holding.get(path) ?? copies.of(path);
  return { files, assessments, traces: found.traces, copies, sightings, libraryOf };
}
