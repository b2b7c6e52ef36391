import { posix } from "node:path";
import { type FileAnalysis, isWebAnalysis } from "../../detectors/analysis.js";
import type { Gap } from "../../detectors/injection/gaps.js";

/** What other files call this one in an import, or as a class. */
function moduleNameOf(path: string): string {
  const { dir, name } = posix.parse(path);
  return name === "index" || name === "__init__" ? posix.basename(dir) : name;
}

/**
 * The gaps that keep a change from being judged. An old syntax error in another file is not the change's to mend, unless
 * a changed file names that file, and so may pass data to the lines that are lost.
 */
export function gapsOfChange(gaps: readonly Gap[], changed: readonly FileAnalysis[]): Gap[] {
  const paths = new Set(changed.map(({ path }) => path));
  const strings = changed.filter(isWebAnalysis).flatMap(({ summary }) => summary.table.strings);
  const names = new Set(strings.filter((text) => !/\s/.test(text)).flatMap((text) => text.split(/[./]/)));
  return gaps.filter(({ path, spans }) => !spans || paths.has(path) || names.has(moduleNameOf(path).split(".")[0]));
}
