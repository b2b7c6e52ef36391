import type { FileAnalysis } from "../../detectors/analysis.js";
import type { DecidedItem } from "../../detectors/detector.js";
import type { Equipped } from "../../pack/tuned.js";
import type { Change } from "../../source/diff/change.js";
import { emptyDiscovery } from "../../source/discover.js";
import { lineReader, type Sources } from "../../source/sources.js";
import { Analyser } from "../analyse/analyser.js";
import { analyseEach, byLanguage } from "../analyse/outcome.js";
import { summariseAll } from "../analyse/web.js";
import { decideAll } from "../decide/decide.js";
import { link } from "../link.js";
import type { Suppression } from "../result.js";
import { Revision } from "../sameness/revision.js";
import { analysesOf, type Examined, type ExamineOptions } from "../tree.js";
import { aroundChange } from "./around.js";
import { sightingsOfChange } from "./blind-spots.js";
import { newSuppressionsOf } from "./new-suppressions.js";
import { noveltyOf } from "./novelty.js";
import { removedAlong } from "./removed-lines.js";
import { Scope, type ScopeOptions } from "./scope.js";
import { onBothSides, type Side } from "./sides.js";
import { markSameText, markTouched } from "./touched.js";
import { crowdedSinks, gapsOfChange, hiddenFiles } from "./unread.js";
import { versionsOf } from "./versions.js";

type ChangeOptions = ExamineOptions & ScopeOptions;

export interface ExaminedChange extends Examined {
  newSuppressions: Suppression[];
  /** How many unchanged files have old syntax errors. */
  unread: number;
  submodules: string[];
}

async function analysed(
  paths: string[],
  pack: Equipped,
  options: ChangeOptions & Sources & { place: boolean },
  found: Examined["found"],
): Promise<FileAnalysis[]> {
  const classify = options.all || options.review > 0;
  const outcomes = await byLanguage(paths, options, {
    c: (some) => analyseEach(some, new Analyser(pack, { ...options, classify })),
    web: (some) => summariseAll(some, pack, options),
  });
  return analysesOf(outcomes, found);
}

/** Scans the program before and after a change, and keeps what is new. */
export async function examineChange(change: Change, pack: Equipped, options: ChangeOptions): Promise<ExaminedChange> {
  const { cwd } = options;
  const scope = new Scope(change, options);
  const versions = await versionsOf(change, scope, cwd);
  const { found, context } = versions;
  const sources = onBothSides((side) => ({
    cwd,
    given: new Map([...context.given, ...versions[side]]),
    readManifest: context.readManifest[side],
  }));
  const lines = onBothSides((side) => lineReader(sources[side]));

  const analyseOn = (side: Side, paths: Iterable<string>, into: Examined["found"]) =>
    analysed([...paths], pack, { ...options, ...sources[side], place: side === "after" }, into);
  const changed = {
    before: await analyseOn("before", versions.before.keys(), emptyDiscovery()),
    after: await analyseOn("after", versions.after.keys(), found),
  };
  // Unchanged files that are left out are not counted. Those that cannot be read are named.
  const unchanged = await analyseOn("after", context.paths, { ...emptyDiscovery(), skipped: found.skipped });
  const files = onBothSides((side) => [...changed[side], ...unchanged]);
  await markTouched(changed, versions, lines);
  markSameText(changed, lines);

  const around = await aroundChange(change, changed, { pack, versions, scope, cwd });
  const linked = onBothSides((side) => link(files[side], pack, { ...options, ...around[side] }));
  const decideOn = (side: Side, own?: Partial<ExamineOptions>) => {
    const { testsAreProduct } = scope;
    return decideAll(linked[side], pack, { ...options, testsAreProduct, ...sources[side], ...own });
  };
  const deciding = decideOn("before", { review: 0, all: false });
  // The two sides can be traced at once, but a neural model does one thing at a time.
  if (pack.encoder.kind !== "lexical" || Object.keys(pack.models).length) await deciding;
  const [before, after] = await Promise.all([deciding, decideOn("after")]);
  const decisions = { before, after };

  const isUnchanged = (path: string) => !versions.before.has(path) && !versions.after.has(path);
  const revisions = onBothSides((side) => new Revision(files[side], decisions[side].sinks, isUnchanged));
  const setting = {
    now: revisions.after,
    earlier: revisions.before,
    renamed: new Map([...versions.oldPathOf].map(([path, oldPath]) => [oldPath, path])),
    lines,
    changed: changed.after,
  };
  const noveltyIn = (list: "decided" | "unlisted") =>
    noveltyOf(
      onBothSides((side) => decisions[side][list]),
      setting,
    );
  const novelty = noveltyIn("decided");
  const isAsked = (one: DecidedItem) => scope.concerns(one);
  const decided = novelty.fresh.filter(isAsked);
  for (const { item } of decided) item.removed ??= await removedAlong(item, versions, lines);

  const named = changed.after.filter(({ path }) => scope.isNamed(path));
  const gaps = gapsOfChange(decisions.after.gaps, named);
  return {
    ...decisions.after,
    decided,
    unlisted: noveltyIn("unlisted").fresh.filter(isAsked),
    gaps: [...gaps, ...hiddenFiles(changed, versions), ...crowdedSinks(decisions.after.sinks)],
    sightings: sightingsOfChange(
      onBothSides((side) => decisions[side].sightings),
      { changed: named, gaps, oldPathOf: versions.oldPathOf },
    ),
    files: named,
    linked: linked.after,
    found,
    sources: sources.after,
    revision: revisions.after,
    earlier: { items: decisions.before.decided, kept: novelty.kept },
    newSuppressions: newSuppressionsOf(novelty, changed, lines),
    unread: decisions.after.gaps.length - gaps.length,
    submodules: versions.submodules,
  };
}
