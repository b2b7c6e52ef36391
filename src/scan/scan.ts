import { type Discovery, discover } from "../code/discover.js";
import { classifierStrength } from "../detect/classifier.js";
import { DEFAULT_THRESHOLD } from "../detect/policy.js";
import { type EncoderOptions, openEncoder } from "../encode/open.js";
import type { Placement } from "../geometry/geometry.js";
import { byZone } from "../geometry/zones.js";
import { loadEngine } from "../math/runtime.js";
import { rounded } from "../math/statistics.js";
import type { Pack } from "../pack/pack.js";
import { openPack, packDirectory } from "../pack/store.js";
import { Surveyor } from "../pack/surveyor.js";
import { KenscanError } from "../system/errors.js";
import { silent } from "../system/progress.js";
import { compareText } from "../system/text.js";
import { Copies, markSuperseded } from "./copies.js";
import { answerCve, parseCve, precedentsOfCve } from "./cve.js";
import { findInjections } from "./injections.js";
import { type DecidedItem, itemsOf } from "./items.js";
import { Judge, type JudgedFile, type JudgedUnit } from "./judge.js";
import type { Item, ScanResult, Summary, UnitResult } from "./result.js";
import { surveyUnits } from "./survey.js";
import { judgeAll } from "./threads.js";

export interface ScanOptions extends EncoderOptions {
  /** Paths are relative to this, in the options and in the result. Default: the working directory. */
  cwd?: string;
  /** A shipped pack's name, or a folder. Default: "default". */
  pack?: string;
  /** The confidence that a finding needs. Default: 0.8. */
  threshold?: number;
  /** How many of the classifier's flags to list. Default: none. */
  review?: number;
  /** Whether to list every unit. */
  all?: boolean;
  /** Answer for this CVE alone. */
  cve?: string;
  /** Patterns in .gitignore syntax. */
  exclude?: readonly string[];
}

function nothingToScan(paths: readonly string[], { unsupported, leftOut }: Discovery): KenscanError {
  const others = Object.entries({ ...unsupported, ...leftOut }).filter(([, amount]) => amount);
  const found = others.length ? ` (only ${others.map(([kind, amount]) => `${kind}: ${amount}`).join(", ")})` : "";
  return new KenscanError(
    `no source that the pack can read in ${paths.join(", ")}${found}; name a path that holds some`,
  );
}

/** The units that the classifier flags most strongly, in order. */
function mostSuspicious(files: readonly JudgedFile[], wanted: number): JudgedUnit[] {
  const scoreOf = (unit: JudgedUnit) => unit.opinion?.suspicion ?? 0;
  return files
    .flatMap(({ units }) => units.filter((unit) => unit.name !== null && !unit.unfixed.length))
    .filter((unit) => classifierStrength(scoreOf(unit)))
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .slice(0, wanted);
}

function unitResults(files: readonly JudgedFile[]): UnitResult[] {
  return files.flatMap(({ path, units }) =>
    units.map(({ name, startLine, endLine, opinion, placement }) => {
      const { zone, distance } = placement as Placement;
      const [score, suspicion] = [rounded(opinion?.score as number), rounded(opinion?.suspicion as number)];
      return { path, startLine, endLine, function: name, score, suspicion, zone, distance: rounded(distance) };
    }),
  );
}

function summarise(
  files: readonly JudgedFile[],
  isFlagged: (unit: JudgedUnit) => boolean,
  found: Discovery,
  { card }: Pack,
): Summary {
  const units = files.flatMap((file) => file.units);
  const inZones = (some: JudgedUnit[]) =>
    byZone((zone) => some.filter(({ placement }) => placement?.zone === zone).length);
  return {
    files: files.length,
    units: units.length,
    placed: units.filter(({ placement }) => placement).length,
    zones: inZones(units),
    unflagged: inZones(units.filter((unit) => !isFlagged(unit))),
    skipped: found.skipped.sort((a, b) => compareText(a.path, b.path)),
    leftOut: found.leftOut,
    unsupported: found.unsupported,
    pack: { name: card.name, date: card.date, encoder: card.encoder, cves: card.data.cves },
  };
}

/** Scans files and folders. Throws `KenscanError` when it cannot run. */
export async function scan(paths: readonly string[] = ["."], options: ScanOptions = {}): Promise<ScanResult> {
  const { cwd = process.cwd(), threshold = DEFAULT_THRESHOLD, review = 0, all = false, progress = silent } = options;
  if (!(threshold >= 0 && threshold <= 1)) throw new KenscanError("the threshold must lie between 0 and 1");
  const cve = options.cve === undefined ? undefined : parseCve(options.cve);
  const directory = packDirectory(options.pack ?? "default", cwd);
  const pack = await openPack(directory);
  // One CVE's fix is in C or C++, so the rest need not be read for it.
  const found = await discover(paths, { cwd, exclude: options.exclude, web: Boolean(pack.injection) && !cve });

  const judgeOptions = { cwd, classify: all || review > 0 };
  const judge = new Judge(pack, judgeOptions);
  const files: JudgedFile[] = [];
  for (const outcome of await judgeAll(
    found.files,
    judge,
    { packDirectory: directory, options: judgeOptions },
    progress,
  )) {
    if ("units" in outcome) files.push(outcome);
    else if ("reason" in outcome) found.skipped.push(outcome);
    else found.leftOut[outcome.leftOut]++;
  }
  if (!files.length && !found.skipped.length) throw nothingToScan(paths, found);

  const copies = new Copies(files, pack.precedents);
  markSuperseded(files, copies, pack.precedents);
  if (cve) {
    const own = precedentsOfCve(cve, pack.precedents);
    for (const unit of files.flatMap(({ units }) => units))
      unit.unfixed = unit.unfixed.filter(({ precedent }) => own.has(precedent));
  }
  const ranks = new Map(
    mostSuspicious(
      files.filter(({ program }) => !program),
      review,
    ).map((unit, rank) => [unit, rank]),
  );
  const isFlagged = (unit: JudgedUnit) => unit.unfixed.length > 0 || ranks.has(unit);
  const decided: (DecidedItem & { rank: number })[] = [];
  const isWanted = (unit: JudgedUnit) => isFlagged(unit) || (all && !unit.placement);
  let engine: string | undefined;
  if (files.some(({ units }) => units.some(isWanted))) {
    if (!judge.surveyor) engine = (await loadEngine()).name;
    const surveyor = judge.surveyor ?? new Surveyor(await openEncoder(pack.encoder, options), pack.geometry);
    for await (const surveyed of surveyUnits(files, isWanted, surveyor, { cwd, progress })) {
      const { file, unit, surroundings } = surveyed;
      unit.placement = { zone: surroundings.zone, distance: surroundings.distance };
      const items = itemsOf({ ...surveyed, listed: ranks.has(unit), library: copies.of(file.path) }, pack, threshold);
      decided.push(...items.map((item) => ({ ...item, rank: ranks.get(unit) ?? -1 })));
    }
  }

  const injections = pack.injection && (await findInjections(files, pack.injection, { cwd, threshold }));
  decided.push(...(injections?.decided ?? []).map((item) => ({ ...item, rank: -1 })));
  found.skipped.push(
    ...(injections?.tooDeep ?? []).map((path) => ({ path, reason: "code nested too deeply to follow" })),
  );

  const bySuspicion = (a: { rank: number; item: Item }, b: { rank: number; item: Item }) =>
    a.rank - b.rank || (b.item.confidence ?? -1) - (a.item.confidence ?? -1);
  const withOutcome = (wanted: DecidedItem["outcome"]) => decided.filter(({ outcome }) => outcome === wanted);
  const findings = withOutcome("finding").map(({ item }) => item);
  const answer = cve ? answerCve(cve, { files, findings, copies, precedents: pack.precedents }) : undefined;
  const isUnanswered = answer?.status === "unknown" || answer?.copies.some(({ status }) => status === "unclear");
  return {
    version: 1,
    complete: !found.skipped.length && !isUnanswered,
    findings,
    review: withOutcome("review")
      .sort(bySuspicion)
      .map(({ item }) => item),
    units: all ? unitResults(files) : [],
    summary: {
      ...summarise(files, (unit) => isFlagged(unit) || Boolean(injections?.flagged.has(unit)), found, pack),
      ...(engine && { engine }),
    },
    ...(answer && { cve: answer }),
  };
}
