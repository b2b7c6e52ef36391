import type { FileAnalysis, UnitAnalysis } from "../detectors/analysis.js";
import type { Gap } from "../detectors/injection/gaps.js";
import type { FileOutcome } from "../scan/analyse/outcome.js";
import { discover } from "../source/discover.js";
import { languageOf, unsupportedLanguageOf, webLanguageOf } from "../source/languages.js";
import { bytesOf, familiesAt, lineReader, webLanguageAt } from "../source/sources.js";
import { holds, type Span } from "../source/unit.js";
import { unique } from "../system/collections.js";
import { compareText } from "../system/text.js";
import type { Alert } from "./alerts.js";
import { isAboutSecret } from "./kinds.js";
import { NOT_UNDER_ROOT } from "./result.js";
import { spanOf } from "./span.js";

/** An alert that has been found in the code. */
export interface Site {
  alert: Alert;
  file: FileAnalysis;
  unit: UnitAnalysis;
  span: Span;
  lines: readonly string[];
  /** The units of any file that was read, for the steps of a flow. */
  unitsIn(path: string): UnitAnalysis[];
}

/** Why no file need be read for an alert. */
export function whyNotRead(alert: Alert, cwd: string): string | null {
  const { path, isFound } = alert.place;
  if (!alert.isProblem) return "it reports no problem";
  if (alert.isSuppressed) return "it is suppressed in its scanner";
  if (isAboutSecret(alert)) return "kenscan does not judge secrets";
  if (!languageOf(path ?? "") && /^(?:CVE|GHSA|GO|PYSEC|RUSTSEC)-/i.test(alert.rule))
    return "kenscan does not judge dependencies";
  if (path === null) return "it names no file";
  const webLanguage = isFound ? webLanguageAt(path, { cwd }) : webLanguageOf(path);
  if (!languageOf(path) && !webLanguage)
    return `kenscan does not read ${unsupportedLanguageOf(path) ?? "this kind of file"}`;
  return isFound ? null : NOT_UNDER_ROOT;
}

/** In the web languages, data may come from any other file. */
export async function filesToRead(named: string[], cwd: string): Promise<string[]> {
  const families = new Set(named.flatMap((path) => familiesAt(path, { cwd })));
  const isRelated = (path: string) => familiesAt(path, { cwd }).some((family) => families.has(family));
  const all = families.size ? (await discover(["."], { cwd })).files : [];
  return unique([...named, ...all.filter(isRelated)]).sort(compareText);
}

/** Gives an alert's site among the files that were read, or the reason why it has none. */
export function siteFinder(
  outcomes: readonly FileOutcome[],
  gaps: readonly Gap[],
  cwd: string,
): (alert: Alert) => Site | string {
  const [byPath, linesOf] = [new Map(outcomes.map((outcome) => [outcome.path, outcome])), lineReader({ cwd })];
  const gapIn = new Map(gaps.map((gap) => [gap.path, gap]));
  const unitsIn = (path: string) => (byPath.get(path) as FileAnalysis | undefined)?.units ?? [];
  return (alert) => {
    const file = byPath.get(alert.place.path as string) as FileOutcome;
    if (!("units" in file)) return `its file was not judged: ${"reason" in file ? file.reason : file.leftOut}`;
    const lines = linesOf(file.path);
    const span = spanOf(alert.place.region, lines, () => bytesOf(file.path, { cwd }));
    if (typeof span === "string") return span;
    const gap = gapIn.get(file.path);
    if (gap && (gap.spans?.some((lost) => holds(lost, span.startLine)) ?? true))
      return `its code was not judged: ${gap.reason}`;
    const unit = file.units.find((one) => holds(one, span.startLine));
    return unit ? { alert, file, unit, span, lines, unitsIn } : "there is no code at its line";
  };
}
