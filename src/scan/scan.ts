import { posix } from "node:path";
import { type ConfirmOptions, leftUnjudged, openSecondStage } from "../confirm/confirm.js";
import { isInC } from "../detectors/analysis.js";
import { gathered } from "../detectors/injection/blind-spots/gather.js";
import { parseCve } from "../detectors/known-fix/cve.js";
import { assertThresholds, DEFAULT_INJECTION_THRESHOLD, DEFAULT_THRESHOLD } from "../detectors/policy.js";
import type { EncoderOptions } from "../embedding/open.js";
import { openPack, packDirectory } from "../pack/store.js";
import { type ClassifierOptions, withModels } from "../pack/tuned.js";
import { type Change, shownPath } from "../source/diff/change.js";
import { changeSince, stagedChange } from "../source/diff/from-git.js";
import { changeInDiff } from "../source/diff/from-patch.js";
import { fromRootOf } from "../source/repository.js";
import { KenscanError } from "../system/errors.js";
import { silent } from "../system/progress.js";
import { answerFor, isUnanswered } from "./answer.js";
import { examineChange } from "./change/examine.js";
import { isAddedBy, trustedPack, trustedReader } from "./change/trusted.js";
import { parseShard } from "./discover/shard.js";
import { filterItems, readBaseline } from "./filter/filter.js";
import { asShard } from "./merge.js";
import { modelTallies } from "./model-tally.js";
import { readModels } from "./models.js";
import { type Narrowing, narrowed } from "./narrow.js";
import { isBlocked } from "./order.js";
import type { ScanResult } from "./result.js";
import { confirmReview } from "./second-stage.js";
import { assertMarksName, marksFrom, readSettings, type Settings } from "./settings.js";
import { componentsOf, describeLibraries, summarise, unitResults } from "./summarise.js";
import { examineTree } from "./tree.js";

const NAMED_CLASSIFIER_REVIEW = 10;

/** These overrule kenscan.json, except that `exclude` adds to it. */
export interface ScanOptions
  extends EncoderOptions,
    ClassifierOptions,
    ConfirmOptions,
    Narrowing,
    Pick<Settings, "failOn"> {
  /** Paths are relative to this, in the options and in the result. Default: the working directory. */
  cwd?: string;
  /** Report only what is new since the merge base with this revision. */
  base?: string;
  /** With `base`: the change ends at this revision, which is read from git and need not be checked out. */
  head?: string;
  /** Report only what is new in the index. */
  staged?: boolean;
  /** Report only what is new in the diff in this file, or with "-" on standard input. */
  diff?: string;
  /** A shipped pack's name, or a folder. Default: "default". */
  pack?: string;
  /** The confidence that a finding in C or C++ needs. Default: 0.8. */
  threshold?: number;
  /** The confidence that an injection needs to be a finding. Default: 0.1. */
  injectionThreshold?: number;
  /** How many of the classifier's flags to list. Default: none. */
  review?: number;
  /** Whether to list every unit. */
  all?: boolean;
  /** Answer for this CVE alone. */
  cve?: string;
  /** `I/N`: scan only this part of the tree, for `merge` to join. */
  shard?: string;
  /** Patterns in .gitignore syntax. */
  exclude?: readonly string[];
  /** A file of accepted items, or false for none. */
  baseline?: string | false;
}

async function changeOf({ base, head, staged, diff, cve, shard }: ScanOptions, cwd: string): Promise<Change | null> {
  if ([base, staged || undefined, diff, cve, shard].filter((given) => given !== undefined).length > 1)
    throw new KenscanError("choose one of --base, --staged, --diff, --cve and --shard");
  if (base !== undefined) return changeSince(base, cwd, head);
  if (head !== undefined) throw new KenscanError("--head needs --base, the revision to compare it with");
  if (staged) return stagedChange(cwd);
  return diff === undefined ? null : changeInDiff(diff, cwd);
}

/** Scans files and folders, or what a change does to them. Throws `KenscanError` when it cannot run. */
export async function scan(paths: readonly string[] = [], options: ScanOptions = {}): Promise<ScanResult> {
  const { cwd = process.cwd(), review = 0, all = false, progress = silent } = options;
  const stage = await openSecondStage(options);
  const change = await changeOf(options, cwd);
  const read = trustedReader(change, cwd);
  const settings = await readSettings(change?.root ?? cwd, read);
  const {
    pack: packName = settings.pack ?? "default",
    threshold = settings.threshold ?? DEFAULT_THRESHOLD,
    injectionThreshold = settings.injectionThreshold ?? DEFAULT_INJECTION_THRESHOLD,
    failOn = settings.failOn ?? "finding",
  } = options;
  const thresholds = [threshold, injectionThreshold];
  assertThresholds(thresholds);
  const cve = options.cve === undefined ? undefined : parseCve(options.cve);
  // An answer for one CVE is about the code, whatever has been accepted.
  const baseline = !cve && (options.baseline ?? settings.baseline);
  const accepted = await readBaseline(baseline, read, Boolean(baseline) && isAddedBy(change, baseline as string, cwd));
  const models = await readModels(settings, change, cwd);

  const stored = change ? await trustedPack(packName, change, cwd) : await openPack(packName, cwd);
  assertMarksName(settings, stored);
  const root = change ? posix.join(shownPath(cwd, change.root), ".") : ".";
  const exclude = [...(settings.exclude ?? []), ...(options.exclude ?? [])];
  const wanted = {
    ...options,
    cwd,
    root: change?.root,
    paths: paths.length ? paths : [root],
    exclude,
    models,
    notApplicable: marksFrom(settings, root),
    threshold,
    injectionThreshold,
    review,
    all,
    hasSecondStage: Boolean(stage),
    cve,
    shard: options.shard === undefined ? undefined : parseShard(options.shard),
    progress,
  };
  const { pack, changed, examined } = await withModels(stored, wanted, async (pack) => {
    // A classifier for C is heard only in review items, so naming one asks for some.
    if (options.classifier && pack.models.pairs) wanted.review = options.review ?? NAMED_CLASSIFIER_REVIEW;
    const exclusions = { exclude: options.exclude ?? [], excludeInRoot: settings.exclude ?? [] };
    const changed = change && (await examineChange(change, pack, { ...wanted, ...exclusions }));
    const whole = changed ?? (await examineTree(pack, packDirectory(packName, cwd), wanted));
    return { pack, changed, examined: narrowed(whole, options) };
  });
  const { files, found, decided, linked, engine } = examined;
  found.skipped.push(...examined.gaps.map(({ path, reason }) => ({ path, reason })));

  const refuses = settings.newSuppressions === "refuse";
  const lists = filterItems(examined, accepted, (refuses && changed?.newSuppressions) || [], wanted.notApplicable);
  const heard = stage && (await confirmReview(stage, lists.review, examined));
  if (heard) lists.review = heard.review;
  const answer = cve ? answerFor(cve, examined, pack, wanted.notApplicable) : undefined;
  const byModel = modelTallies(files, decided);
  const result: ScanResult = {
    version: 1,
    complete: !found.skipped.length && !(answer && isUnanswered(answer)) && !leftUnjudged(heard?.tally, failOn),
    blocked: isBlocked(lists, failOn),
    ...lists,
    blindSpots: gathered(examined.sightings.map(({ spot }) => spot)),
    components: componentsOf(examined, cve),
    units: all ? unitResults(files) : [],
    summary: {
      ...summarise(files, new Set(decided.map(({ unit }) => unit)), found, pack),
      inTests: examined.unlisted.filter(({ liesIn }) => liesIn === "tests").length,
      inBorrowed: examined.unlisted.filter(({ liesIn }) => liesIn === "borrowed").length,
      ...(linked.files.some(isInC) && { libraries: describeLibraries(pack) }),
      ...(engine && { engine }),
      ...(byModel && { byModel }),
    },
    fromRoot: fromRootOf(cwd, wanted.paths),
    ...(heard && { confirm: heard.tally }),
    ...(answer && { cve: answer }),
    ...(change &&
      changed && {
        change: {
          description: change.description,
          hunksOnly: change.hunksOnly,
          submodules: changed.submodules,
          unread: changed.unread,
          newSuppressions: changed.newSuppressions,
          refused: refuses,
        },
      }),
  };
  if (!wanted.shard) return result;
  const scope = [examined.listing, pack.card, thresholds, all, options.confirm, models, wanted.notApplicable];
  const classifiers = Object.values(pack.models).map(({ sha256 }) => sha256);
  return asShard(result, { ...wanted.shard, review: wanted.review, failOn, sightings: linked.sightings }, [
    ...scope,
    ...classifiers,
  ]);
}
