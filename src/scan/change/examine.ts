import { diffArrays } from "diff";
import { type FileAnalysis, isWebAnalysis } from "../../detectors/analysis.js";
import { shortened } from "../../detectors/excerpt.js";
import { handlerName } from "../../detectors/injection/entry-points.js";
import { linesWithoutComments } from "../../languages/comments.js";
import type { Equipped } from "../../pack/tuned.js";
import { type Change, shownPath } from "../../source/diff/change.js";
import { emptyDiscovery } from "../../source/discover.js";
import { type LinesOf, lineReader, type Sources } from "../../source/sources.js";
import { isTestCode } from "../../source/test-paths.js";
import { tally } from "../../system/collections.js";
import { Analyser } from "../analyse/analyser.js";
import { analyseEach, byLanguage } from "../analyse/outcome.js";
import { summariseAll } from "../analyse/web.js";
import { decideAll } from "../decide/decide.js";
import { suppressionsIn } from "../filter/suppressions.js";
import { link } from "../link.js";
import type { Item, Suppression } from "../result.js";
import { analysesOf, type Examined, type ExamineOptions } from "../tree.js";
import { newAmong } from "./novelty.js";
import { markTouched } from "./touched.js";
import { type Versions, versionsOf } from "./versions.js";

type Side = "before" | "after";
type Sides<T> = Record<Side, T>;

const NEARBY_LINES = 8;
const MAX_REMOVED = 6;

/** The lines that the change took from around an injection's path, where a check or a sanitiser would have been. */
async function removedAlong(
  { trace = [] }: Item,
  { oldPathOf }: Versions,
  lines: Sides<LinesOf>,
): Promise<Item["removed"]> {
  const removed: NonNullable<Item["removed"]> = [];
  for (const path of new Set(trace.map((step) => step.path))) {
    const oldPath = oldPathOf.get(path);
    let [inOld, inNew] = [1, 1];
    if (!oldPath) continue;
    const before = await linesWithoutComments(oldPath, lines.before(oldPath));
    const after = await linesWithoutComments(path, lines.after(path));
    for (const part of diffArrays(before, after, { maxEditLength: 2_000 }) ?? []) {
      const isNear = trace.some((step) => step.path === path && Math.abs(step.line - inNew) <= NEARBY_LINES);
      if (part.removed && isNear)
        removed.push(
          ...part.value
            .slice(0, MAX_REMOVED)
            .map((text, step) => ({ line: inOld + step, text: shortened(text.trim()) })),
        );
      if (!part.added) inOld += part.count;
      if (!part.removed) inNew += part.count;
    }
  }
  return removed.length ? removed.filter(({ text }) => text).slice(0, MAX_REMOVED) : undefined;
}

/** Marks the units of the web languages whose text was there before. */
function markSameText(files: Sides<FileAnalysis[]>, lines: Sides<LinesOf>): void {
  const textsOf = (side: Side, { path, units }: FileAnalysis) =>
    units.map(({ startLine, endLine }) =>
      lines[side](path)
        .slice(startLine - 1, endLine)
        .join("\n"),
    );
  const oldTexts = new Set(files.before.filter(isWebAnalysis).flatMap((file) => textsOf("before", file)));
  for (const file of files.after.filter(isWebAnalysis))
    for (const [at, text] of textsOf("after", file).entries()) file.units[at].untouched = oldTexts.has(text);
}

/** The names of the functions that the change removed or renamed. */
function goneHandlers(files: Sides<FileAnalysis[]>, lines: Sides<LinesOf>): Set<string> {
  const namesOn = (side: Side) =>
    files[side]
      .filter(isWebAnalysis)
      .flatMap(({ path, summary }) => summary.functions.map((fn) => handlerName(fn, lines[side](path))));
  const kept = new Set(namesOn("after"));
  return new Set(namesOn("before").filter((name) => !kept.has(name)));
}

/** Analyses the files before and after, and keeps what is new. */
export async function examineChange(
  change: Change,
  pack: Equipped,
  options: ExamineOptions,
): Promise<Examined & { newSuppressions: Suppression[]; unread: number }> {
  const { cwd } = options;
  const versions = await versionsOf(change, options);
  const { found, context } = versions;
  const [before, after] = (["before", "after"] as const).map((side) => ({
    cwd,
    given: new Map([...context.given, ...versions[side]]),
    readManifest: context.readManifest[side],
  }));
  const analysed = async (paths: string[], sources: Sources, into: Examined["found"]) => {
    const classify = options.all || options.review > 0;
    const outcomes = await byLanguage(paths, {
      c: (some) => analyseEach(some, new Analyser(pack, { ...sources, classify, place: sources === after })),
      web: (some) => summariseAll(some, pack, { ...options, ...sources }),
    });
    return analysesOf(outcomes, into);
  };
  const files = {
    before: await analysed([...versions.before.keys()], before, emptyDiscovery()),
    after: await analysed([...versions.after.keys()], after, found),
  };
  const foundAround = emptyDiscovery();
  const around = await analysed(context.paths, after, foundAround);
  const lines = { before: lineReader(before), after: lineReader(after) };
  await markTouched(files, versions, cwd);
  markSameText(files, lines);

  // A path that was named may be a file or a folder.
  const testsAreProduct = options.paths
    .map((path) => shownPath(cwd, cwd, path))
    .every((path) => isTestCode(path) || isTestCode(`${path}/.`));
  const decide = (some: FileAnalysis[], own: Partial<ExamineOptions>) =>
    decideAll(link([...some, ...around], pack), pack, { ...options, testsAreProduct, ...own });
  const old = await decide(files.before, { ...before, review: 0, all: false });
  const decisions = await decide(files.after, after);
  const gone = goneHandlers(files, lines);
  const [decided, inTests] = [
    newAmong(decisions.decided, old.decided, gone),
    newAmong(decisions.inTests, old.inTests, gone),
  ];
  // An old syntax error in another file is not this change's to mend, so it is only counted.
  const gaps = decisions.gaps.filter(({ path, spans }) => !spans || versions.after.has(path));
  const unread = context.unread + foundAround.skipped.length + decisions.gaps.length - gaps.length;
  for (const { item } of decided) item.removed ??= await removedAlong(item, versions, lines);

  const spare = tally(
    files.before.flatMap(({ path }) => suppressionsIn(path, lines.before(path)).map(({ reason }) => reason)),
  );
  const isAdded = ({ reason }: Suppression) =>
    (spare.set(reason, (spare.get(reason) ?? 0) - 1).get(reason) as number) < 0;
  const newSuppressions = files.after.flatMap(({ path }) => suppressionsIn(path, lines.after(path))).filter(isAdded);
  return { ...decisions, decided, inTests, gaps, files: files.after, found, sources: after, newSuppressions, unread };
}
