import { discover } from "../code/discover.js";
import { languageFamilyOf, languageOf, unsupportedLanguageOf, webLanguageOf } from "../code/languages.js";
import { INJECTIONS } from "../code/web/dialect.js";
import { flowWords } from "../detect/injection/classifier.js";
import type { InjectionModel } from "../detect/injection/model.js";
import { toFeatureSet } from "../encode/encoder.js";
import { featuresOfName } from "../encode/lexical.js";
import { openEncoder } from "../encode/open.js";
import { Geometry, type Surroundings } from "../geometry/geometry.js";
import { rounded } from "../math/statistics.js";
import { Surveyor } from "../pack/surveyor.js";
import type { Equipped } from "../pack/tuned.js";
import { type DecideOptions, decideAll } from "../scan/decide.js";
import { referenceTo } from "../scan/items.js";
import { Judge, type JudgedFile, type JudgedUnit } from "../scan/judge.js";
import { bytesOf, lineReader } from "../scan/sources.js";
import { surveyUnits } from "../scan/survey.js";
import { judgeAll } from "../scan/threads.js";
import { assertWebFits, contextFor } from "../scan/web-limits.js";
import { groupBy, unique } from "../system/collections.js";
import { compareText } from "../system/text.js";
import type { Alert } from "./alerts.js";
import { injectionIn, isAboutSecret } from "./kinds.js";
import type { Assessment } from "./result.js";
import { spanOf } from "./span.js";
import { holds, type Span, weighFunction, weighSlices } from "./weigh.js";

/** An alert that has been found in the code. */
export interface Site {
  alert: Alert;
  file: JudgedFile;
  unit: JudgedUnit;
  span: Span;
}

export type Assessed = Omit<Assessment, "rank"> & { site?: Site };

export type AssessOptions = Omit<DecideOptions, "review" | "all">;

function unjudged(reason: string): Assessed {
  return { verdict: "unjudged", evidence: "none", reason };
}

/** Why no file need be read for an alert. */
function whyNotRead(alert: Alert, pack: Equipped): string | null {
  const { path, isFound } = alert.place;
  if (!alert.isProblem) return "it reports no problem";
  if (isAboutSecret(alert)) return "kenscan does not judge secrets";
  if (!languageOf(path ?? "") && /^(?:CVE|GHSA|GO|PYSEC|RUSTSEC)-/i.test(alert.rule))
    return "kenscan does not judge dependencies";
  if (path === null) return "it names no file";
  if (!languageOf(path) && !(pack.injection && webLanguageOf(path)))
    return `kenscan does not read ${unsupportedLanguageOf(path) ?? webLanguageOf(path) ?? "this kind of file"}`;
  return isFound ? null : "its file is not under the root";
}

/** In the web languages, data may come from any other file. */
async function filesToRead(named: string[], cwd: string): Promise<string[]> {
  const families = new Set(named.flatMap((path) => languageFamilyOf(path) ?? []));
  const [own, all] = [new Set(named), families.size ? (await discover(["."], { cwd, web: true })).files : []];
  const others = all.filter((path) => !own.has(path) && families.has(languageFamilyOf(path) as string));
  const paths = [...named, ...contextFor(named, others, cwd).paths].sort(compareText);
  assertWebFits(paths, cwd);
  return paths;
}

function describe({ zone, distance, proximity, neighbours }: Surroundings, precedents: Equipped["precedents"]) {
  return {
    zone,
    distance: rounded(distance),
    proximity: Object.fromEntries(
      Object.entries(proximity).map(([name, value]) => [name, rounded(value)]),
    ) as unknown as typeof proximity,
    precedent: referenceTo(precedents[neighbours[0].precedent]),
  };
}

/** Scans the files that the alerts lie in, and weighs each alert against what that shows. */
export async function assess(
  alerts: readonly Alert[],
  pack: Equipped,
  packDirectory: string,
  options: AssessOptions,
): Promise<Assessed[]> {
  const { cwd, progress } = options;
  const reasons = alerts.map((alert) => whyNotRead(alert, pack));
  const paths = await filesToRead(
    unique(alerts.flatMap(({ place }, at) => (reasons[at] ? [] : (place.path as string)))),
    cwd,
  );
  const judging = { cwd, classify: true, place: false };
  const outcomes = await judgeAll(paths, new Judge(pack, judging), { packDirectory, options: judging }, progress);
  const files = outcomes.filter((outcome) => "units" in outcome);
  const surveyor = files.some(({ program }) => !program)
    ? new Surveyor(await openEncoder(pack.encoder, options), pack.geometry)
    : undefined;
  const { decided, slices, skipped } = await decideAll(files, pack, { ...options, review: 0, all: false, surveyor });

  const byPath = new Map([...outcomes, ...skipped].map((outcome) => [outcome.path, outcome]));
  const linesOf = lineReader({ cwd });
  const sites = alerts.map((alert, at): Site | string => {
    const file = reasons[at] ?? byPath.get(alert.place.path as string) ?? "";
    if (typeof file === "string") return file;
    if (!("units" in file)) return `its file was not judged: ${"reason" in file ? file.reason : file.leftOut}`;
    const span = spanOf(alert.place.region, linesOf(file.path), () => bytesOf(file.path, { cwd }));
    if (typeof span === "string") return span;
    const unit = file.units.find((one) => holds(one, span.startLine));
    return unit ? { alert, file, unit, span } : "there is no code at its line";
  });

  const wanted = new Set(sites.flatMap((site) => (typeof site === "string" || site.file.program ? [] : site.unit)));
  const surroundings = new Map<object, ReturnType<typeof describe>>();
  if (surveyor)
    for await (const surveyed of surveyUnits(files, (unit) => wanted.has(unit), surveyor, options))
      surroundings.set(surveyed.unit, describe(surveyed.surroundings, pack.precedents));

  decided.sort((a, b) => (b.item.confidence ?? -1) - (a.item.confidence ?? -1));
  const itemsIn = groupBy(decided, ({ unit }) => unit);
  const crossings = decided.flatMap((one) => (one.item.trace ?? []).map((step) => ({ ...step, one })));
  const [stepsIn, slicesIn] = [
    groupBy(crossings, ({ path }) => path),
    groupBy(slices, ({ slice }) => slice.sink.step.path),
  ];
  let webGeometry: Geometry | undefined;

  const assessWeb = async ({ alert, file, unit, span }: Site): Promise<Assessed> => {
    const [injection, model, lines] = [injectionIn(alert), pack.injection as InjectionModel, linesOf(file.path)];
    const passing = (stepsIn.get(file.path) ?? []).flatMap(({ line, one }) =>
      injection && holds(span, line) && one.item.cwe.includes(INJECTIONS[injection]) ? one : [],
    );
    const own = (slicesIn.get(file.path) ?? []).filter(({ slice }) => holds(unit, slice.sink.step.line));
    const { slice, ...weight } = injection
      ? weighSlices(injection, span, passing, own, lines)
      : { ...unjudged("kenscan has no evidence on this kind of flaw"), slice: undefined };
    const flow = slice?.opinion?.flow;
    if (!surroundings.has(flow ?? unit)) {
      const { namesIn } = await import("../code/web/source.js");
      const routine =
        file.program?.routines.find(({ startLine }) => startLine === unit.startLine) ?? file.program?.topLevel;
      const words = flow
        ? flowWords(flow)
        : toFeatureSet([...(routine ? namesIn(routine.body) : [])].flatMap(featuresOfName));
      webGeometry ??= new Geometry(model.geometry);
      surroundings.set(flow ?? unit, describe((await webGeometry.survey([[words]]))[0], model.precedents));
    }
    return { ...weight, ...surroundings.get(flow ?? unit) };
  };
  const assessC = ({ alert, unit, span }: Site): Assessed => {
    const fixed = unit.fixed.map((index) => referenceTo(pack.precedents[index]));
    const items = itemsIn.get(unit) ?? [];
    const weight = weighFunction(alert, span, items, fixed);
    const precedent = items[0]?.item.precedents[0];
    return {
      ...weight,
      suspicion: unit.opinion?.suspicion,
      ...surroundings.get(unit),
      ...(precedent && { precedent }),
    };
  };

  const assessed: Assessed[] = [];
  for (const site of sites) {
    if (typeof site === "string") assessed.push(unjudged(site));
    else
      assessed.push({ ...(site.file.program ? await assessWeb(site) : assessC(site)), function: site.unit.name, site });
  }
  return assessed;
}
