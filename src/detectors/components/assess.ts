import { posix } from "node:path";
import { holds } from "../../source/unit.js";
import { compareText } from "../../system/text.js";
import type { FileAnalysis } from "../analysis.js";
import type { Match } from "../known-fix/matcher.js";
import type { Precedent } from "../precedent.js";
import type { Component, ComponentCve } from "./component.js";
import { applies } from "./component.js";
import type { Copy, Tree } from "./copies.js";
import { FunctionEvidence, type PlacedMatch } from "./functions.js";
import { type HunkReading, type Place, readFixes, windowsIn } from "./hunks.js";
import { type Candidate, functionsIn, type Member, ownNamesOf } from "./identify.js";
import type { Libraries } from "./libraries.js";
import { isInSet, type KnownCve } from "./library.js";
import { markOf, type NotApplicable } from "./not-applicable.js";
import { fixedIn, standingOf } from "./ranges.js";
import { evidenceOf, hasFlawBegun, lacksFlawedFiles, STATUS_BY_EVIDENCE } from "./status.js";
import { compareVersions } from "./versions.js";

export interface AssessOptions {
  precedents: readonly Precedent[];
  /** Whether a match of this strength would be a finding. */
  isSure(match: Match): boolean;
  libraries: Libraries;
  tree: Tree;
  notApplicable: readonly NotApplicable[];
}

/** One CVE of one copy: what is reported, and what that rests on. */
export interface Verdict {
  known: KnownCve;
  reported: ComponentCve;
  hunks: HunkReading;
  lacking: PlacedMatch[];
}

export interface Assessment {
  copy: Copy;
  component: Component;
  functions: FunctionEvidence;
  verdicts: Map<string, Verdict>;
}

/** Top-level code comes last, so a function wins. */
export function unitAt({ file, line }: Place) {
  return file.units.find((unit) => holds(unit, line));
}

function placesOf(places: readonly Place[]): ComponentCve["places"] {
  const shown = places.map((place) => ({
    path: place.file.path,
    line: place.line,
    function: unitAt(place)?.name ?? null,
  }));
  return shown.filter(
    (one, at) => at === shown.findIndex(({ path, function: name }) => path === one.path && name === one.function),
  );
}

function namesSeenOf(copy: Copy, traces: readonly Candidate[]): Set<string> {
  const members = [copy, ...traces.filter(({ record }) => record === copy.record)].flatMap((one) => one.members);
  return new Set([...ownNamesOf(members, copy.record), ...copy.files.map(({ path }) => posix.basename(path))]);
}

/** Files with nothing of this release in them, such as a tool that the project has put aside. */
function retiredFilesOf({ members, record, nearest }: Copy): Set<FileAnalysis> {
  const isCurrent = ({ known }: Member) => [...known.values()].some(([{ set }]) => isInSet(record.sets[set], nearest));
  return new Set(members.filter((member) => !isCurrent(member)).map(({ file }) => file));
}

function upgradeFor({ record, possible }: Copy, verdicts: readonly Verdict[]): string | null {
  const fixable = verdicts.flatMap(({ reported, known }) =>
    applies(reported) && reported.fixedIn ? [known.ranges] : [],
  );
  const fixes = fixable.flat().flatMap(({ fixed }) => fixed ?? []);
  const later = [...record.releases.map(({ version }) => version), ...fixes]
    .filter((version) => compareVersions(version, possible[0]) > 0)
    .sort(compareVersions);
  const fixesAll = (version: string) => fixable.every((ranges) => standingOf(version, ranges) === "after");
  return fixable.length ? (later.find(fixesAll) ?? null) : null;
}

/** The version goes before a qualifier or a subpath. */
function purlOf({ record, version }: Copy): string {
  return version ? record.purl.replace(/(?=[?#]|$)/, `@${encodeURIComponent(version)}`) : record.purl;
}

/** Gives each of the library's CVEs a status in this copy. */
export function assess(copy: Copy, traces: readonly Candidate[], options: AssessOptions): Assessment {
  const { record, directory, version, between, possible } = copy;
  const functions = new FunctionEvidence(copy, options.precedents, options.isSure);
  const [windows, namesSeen] = [windowsIn(copy.files, options.libraries, options.tree), namesSeenOf(copy, traces)];
  const retired = retiredFilesOf(copy);

  const cves = [...record.cves, ...functions.unlisted()].sort((a, b) => compareText(a.id, b.id));
  const verdicts = cves.map((known): Verdict => {
    const { id, severity, score, cwe, exploited } = known;
    const [hunks, lacking] = [readFixes(known.fixes ?? [], windows, retired), functions.lacking(known)];
    const isLeftOut = !lacking.length && lacksFlawedFiles(copy, known, namesSeen, options.tree);
    const units = hunks.places.flatMap((place) => unitAt(place) ?? []);
    const withHunks = hunks.state === "has" ? units : [];
    const lacksInOtherCode = units.some((unit) => unit.name && unit.fingerprint && !functions.isOfThisRelease(unit));
    const readings = {
      hunks,
      functions: functions.read(known, lacking, withHunks),
      isLeftOut,
      lacksInOtherCode,
      hasBegun: hasFlawBegun(copy, known),
    };
    const evidence = evidenceOf(known, possible, readings);
    const inFunctions = lacking.map(({ file, match }) => ({ file, line: match.lines[0] }));
    const isShown = evidence === "has-fix" || (evidence === "lacks-fix" && hunks.state === "lacks");
    const notApplicable = markOf(options.notApplicable, id, { name: record.name, directory });
    const reported: ComponentCve = {
      id,
      status: STATUS_BY_EVIDENCE[evidence],
      evidence,
      fixedIn: fixedIn(version ?? possible[0], known.ranges),
      severity,
      score,
      cwe,
      exploited,
      places: placesOf([...(evidence === "lacks-fix" ? inFunctions : []), ...(isShown ? hunks.places : [])]),
      ...(notApplicable && { notApplicable }),
    };
    return { known, reported, hunks, lacking };
  });

  const component: Component = {
    name: record.name,
    directory,
    version,
    ...(between && { between }),
    purl: purlOf(copy),
    path: copy.statement?.path ?? copy.files.map(({ path }) => path).sort(compareText)[0],
    statedIn: copy.statement?.path ?? null,
    functions: functionsIn(copy.members),
    upgradeTo: upgradeFor(copy, verdicts),
    cves: verdicts.map(({ reported }) => reported),
  };
  return { copy, component, functions, verdicts: new Map(verdicts.map((verdict) => [verdict.known.id, verdict])) };
}
