import { isOutside } from "../../flow/models/vocabulary.js";
import { withDoubt } from "../../flow/trace/late-doubts.js";
import type { TracedFlow, TracedSink } from "../../flow/trace/results.js";
import {
  distributionsAmong,
  isAmongScripts,
  isBrowserLibrary,
  isCopy,
  isExample,
  isMigration,
  isStatic,
} from "../../source/borrowed.js";
import type { WebAnalysis } from "../analysis.js";

/** Such code is seldom the reader's to fix. */
export const BORROWED_WEIGHT = 0.5;

export type Counted = Pick<WebAnalysis, "path" | "language" | "isReleased">;

const SERVERS = ["csharp", "go", "java", "python"];

/** PHP that lies only among the static files of another language's server came with some widget, and nothing runs it. */
function unservedAmong(files: readonly Counted[]): Counted[] {
  const php = files.filter(({ language }) => language === "php");
  const served = files.filter(({ language }) => SERVERS.includes(language));
  return served.length > php.length && php.every(({ path }) => isStatic(path)) ? php : [];
}

/** Where most of the code is a server in another language, a release among its scripts is a browser library. */
function releasesAmong(files: readonly Counted[]): Counted[] {
  const served = files.filter(({ language }) => language === "php" || SERVERS.includes(language));
  const scripts = files.filter(({ language }) => language === "javascript" || language === "typescript");
  return served.length > scripts.length
    ? scripts.filter(({ path, isReleased }) => isReleased && isAmongScripts(path))
    : [];
}

/** The paths of copies that are shipped whole, whatever part of them is used. */
export function bundledAmong(files: readonly Counted[]): Set<string> {
  const folders = distributionsAmong(files.map(({ path }) => path));
  const copies = files.filter(
    ({ path, isReleased }) => isBrowserLibrary(path, isReleased) || folders.some((folder) => path.startsWith(folder)),
  );
  const bundled = copies.length === files.length ? [] : [...copies, ...unservedAmong(files), ...releasesAmong(files)];
  return new Set(bundled.map(({ path }) => path));
}

/** A flow that begins and ends in bundled code never blocks. */
export function doubtedIfBundled(sink: TracedSink, bundled: ReadonlySet<string>): TracedSink {
  if (!bundled.has(sink.path)) return sink;
  return withDoubt(sink, "bundled", ({ steps }) => steps.every(({ path }) => bundled.has(path)));
}

/** The paths of copies, builds and examples. Where they are what was asked for, they are the product. */
export function borrowedAmong(files: readonly Counted[], bundled: ReadonlySet<string>): Set<string> {
  const examples = files.filter(({ path }) => isExample(path));
  const copies = files.filter(({ path, isReleased }) => isCopy(path, isReleased));
  const borrowed = [
    ...(examples.length * 2 > files.length ? [] : examples),
    ...(copies.length === files.length ? [] : copies),
  ];
  return new Set([...borrowed.map(({ path }) => path), ...bundled]);
}

/** In a large library, guesses join almost any source to any sink. */
function isGuessInBundle({ doubts }: TracedFlow): boolean {
  return doubts.includes("bundled") && (doubts.includes("guessed call") || doubts.includes("shared field"));
}

/** What such code stores and exports is its own affair. What remains brings a request or an archive to a harmful sink. */
export function outsideFlowsOf({ flows }: TracedSink): TracedSink["flows"] {
  const isWeak = (flow: TracedFlow) => flow.doubts.includes("weak sink") || flow.guesses || isGuessInBundle(flow);
  return flows.filter((flow) => isOutside(flow.trust) && !isWeak(flow));
}

/** Whether a migration takes what is stored, or what it is called with, to a query or a file. That is what it is for. */
export function onlyMigrates({ path, flawClass, flows }: TracedSink): boolean {
  const isRoutine = flawClass === "sql" || flawClass === "path";
  return isRoutine && isMigration(path) && !flows.some(({ trust }) => isOutside(trust));
}
