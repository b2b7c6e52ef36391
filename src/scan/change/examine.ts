import { diffArrays } from "diff";
import type { FileAnalysis } from "../../detectors/analysis.js";
import type { DecidedItem } from "../../detectors/detector.js";
import { shortened } from "../../detectors/excerpt.js";
import { baseName } from "../../detectors/known-fix/outline.js";
import { linesWithoutComments } from "../../languages/comments.js";
import type { Equipped } from "../../pack/tuned.js";
import type { Change } from "../../source/diff/change.js";
import { emptyDiscovery } from "../../source/discover.js";
import { lineReader } from "../../source/sources.js";
import { tally } from "../../system/collections.js";
import { Analyser } from "../analyse/analyser.js";
import { decideAll } from "../decide/decide.js";
import { suppressionsIn } from "../filter/suppressions.js";
import { link } from "../link.js";
import type { Item, Suppression } from "../result.js";
import { analysesOf, type Examined, type ExamineOptions } from "../tree.js";
import { markTouched } from "./touched.js";
import { type Versions, versionsOf } from "./versions.js";

const NEARBY_LINES = 8;
const MAX_REMOVED = 6;

/** What an item says, without where: one key for each fix that it lacks, or for its class. */
function claimsOf({ item }: DecidedItem, withName: boolean): string[] {
  const claims =
    item.detector === "known-fix" ? item.precedents.map(({ cve, commit }) => cve[0] ?? commit) : [item.cwe.join()];
  const sink = item.detector === "injection" ? item.excerpt.find(({ marked }) => marked)?.text.replace(/\s/g, "") : "";
  return claims.map((claim) => JSON.stringify([item.detector, claim, withName ? baseName(item.function) : sink]));
}

/** An item is old if one from before, as sure or surer, makes its claims in a function of that name, or else in the same words. */
function newAmong(after: readonly DecidedItem[], before: readonly DecidedItem[]): DecidedItem[] {
  let [fresh, unmatched] = [[...after], [...before]];
  for (const keysOf of [
    (one: DecidedItem) => claimsOf(one, true).map((key, at) => key + claimsOf(one, false)[at]),
    (one: DecidedItem) => claimsOf(one, true),
    (one: DecidedItem) => claimsOf(one, false),
  ]) {
    const oldClaims = new Map(unmatched.map((old) => [old, keysOf(old)]));
    fresh = fresh.filter((one) => {
      const claims = keysOf(one);
      const twin = unmatched.find(
        (old) =>
          (old.outcome === "finding" || one.outcome === "review") &&
          claims.every((claim) => oldClaims.get(old)?.includes(claim)),
      );
      unmatched = twin ? unmatched.filter((old) => old !== twin) : unmatched;
      return !twin;
    });
  }
  return fresh;
}

/** The lines that the change took from around an injection's path, where a check or a sanitiser would have been. */
async function removedAlong(
  { trace = [] }: Item,
  { oldPathOf }: Versions,
  lines: Record<"before" | "after", (path: string) => string[]>,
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

/** Analyses the files before and after, and keeps what is new. */
export async function examineChange(
  change: Change,
  pack: Equipped,
  options: ExamineOptions,
): Promise<Examined & { newSuppressions: Suppression[]; unread: number }> {
  const { cwd } = options;
  const versions = await versionsOf(change, options, Boolean(pack.injection));
  const { found, context } = versions;
  const analysed = async (given: Map<string, Buffer>, into = emptyDiscovery() as Examined["found"]) =>
    analysesOf(
      await new Analyser(pack, {
        cwd,
        given,
        classify: options.all || options.review > 0,
        place: given === versions.after,
      }).analyseEach([...given.keys()]),
      into,
    );
  const files = { before: await analysed(versions.before), after: await analysed(versions.after, found) };
  const around = await analysed(context);
  const [before, after] = [versions.before, versions.after].map((given) => ({
    cwd,
    given: new Map([...context, ...given]),
  }));
  const lines = { before: lineReader(before), after: lineReader(after) };

  await markTouched(files, versions, cwd);
  const webTexts = (side: "before" | "after", { path, program, units }: FileAnalysis) =>
    (program ? units : []).map(({ startLine, endLine }) =>
      lines[side](path)
        .slice(startLine - 1, endLine)
        .join("\n"),
    );
  const oldTexts = new Set(files.before.flatMap((file) => webTexts("before", file)));
  for (const file of files.after)
    for (const [at, text] of webTexts("after", file).entries()) file.units[at].untouched = oldTexts.has(text);

  const old = await decideAll(link([...files.before, ...around], pack), pack, {
    ...options,
    ...before,
    review: 0,
    all: false,
  });
  const decisions = await decideAll(link([...files.after, ...around], pack), pack, { ...options, ...after });
  const decided = newAmong(decisions.decided, old.decided);
  for (const { item } of decided) item.removed ??= await removedAlong(item, versions, lines);

  const spare = tally(
    files.before.flatMap(({ path }) => suppressionsIn(path, lines.before(path)).map(({ reason }) => reason)),
  );
  const isAdded = ({ reason }: Suppression) =>
    (spare.set(reason, (spare.get(reason) ?? 0) - 1).get(reason) as number) < 0;
  const newSuppressions = files.after.flatMap(({ path }) => suppressionsIn(path, lines.after(path))).filter(isAdded);
  return { ...decisions, decided, files: files.after, found, sources: after, newSuppressions, unread: versions.unread };
}
