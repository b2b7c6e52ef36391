import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { FileAnalysis } from "../detectors/analysis.js";
import type { DecidedItem } from "../detectors/detector.js";
import { sha256 } from "../math/hash.js";
import { sum } from "../math/statistics.js";
import type { Equipped } from "../pack/tuned.js";
import { type Discovery, discover, emptyDiscovery } from "../source/discover.js";
import { languageOf } from "../source/languages.js";
import { manifestsOnDisk, smallFilesOnDisk } from "../source/manifests.js";
import type { Sources } from "../source/sources.js";
import { isTestCode } from "../source/test-paths.js";
import { KenscanError } from "../system/errors.js";
import { Analyser } from "./analyse/analyser.js";
import { analyseChanged } from "./analyse/cache.js";
import { byLanguage, type FileOutcome } from "./analyse/outcome.js";
import { samplingInterval } from "./analyse/sample.js";
import { stampsOf } from "./analyse/stamps.js";
import { analyseAll } from "./analyse/threads.js";
import { summariseAll } from "./analyse/web.js";
import { neighbourhoodOf, treeOf } from "./components.js";
import { type DecideOptions, type Decisions, decideAll } from "./decide/decide.js";
import { planParts } from "./discover/parts.js";
import { countedByPath, filesOfShard, type Shard } from "./discover/shard.js";
import { type Linked, type LinkOptions, link } from "./link.js";
import { Revision } from "./sameness/revision.js";

/** What a scan of a tree or of a change has found, before suppressions and the baseline. */
export interface Examined extends Decisions {
  files: FileAnalysis[];
  linked: Linked;
  found: Omit<Discovery, "files">;
  sources: Sources;
  revision: Revision;
  /** For a change: the items of its base, and those of its own that are not new. */
  earlier?: { items: DecidedItem[]; kept: DecidedItem[] };
  /** For a shard: a digest of the whole tree's paths and sizes. */
  listing?: string;
}

export interface ExamineOptions extends DecideOptions, Pick<LinkOptions, "cve" | "notApplicable"> {
  paths: readonly string[];
  exclude: readonly string[];
  shard?: Shard;
}

/** The files that were analysed. The rest are counted in `found`. */
export function analysesOf(outcomes: readonly FileOutcome[], found: Examined["found"]): FileAnalysis[] {
  return outcomes.flatMap((outcome) => {
    if ("units" in outcome) return outcome;
    if ("reason" in outcome) found.skipped.push(outcome);
    else found.leftOut[outcome.leftOut]++;
    return [];
  });
}

function nothingToScan(paths: readonly string[], { unsupported, leftOut }: Discovery): KenscanError {
  const others = Object.entries({ ...unsupported, ...leftOut }).filter(([, amount]) => amount);
  const found = others.length ? ` (only ${others.map(([kind, amount]) => `${kind}: ${amount}`).join(", ")})` : "";
  return new KenscanError(
    `no source that the pack can read in ${paths.join(", ")}${found}; name a path that holds some`,
  );
}

export async function examineTree(pack: Equipped, packDirectory: string, options: ExamineOptions): Promise<Examined> {
  const { cwd, paths, exclude, shard, progress } = options;
  // One CVE's fix is in C or C++, so the rest need not be read for it.
  const found = await discover(paths, { cwd, exclude, web: !options.cve });
  const stamps = stampsOf(found.files, cwd);
  const sizes = new Map([...stamps].map(([path, { size }]) => [path, size]));
  const parts = planParts(sizes, cwd);
  const own = shard ? filesOfShard(sizes, parts, shard, cwd) : found.files;
  if (shard && !found.files.length) throw nothingToScan(paths, found);
  // The first shard speaks for what belongs to none.
  const counted = shard && shard.index > 1 ? emptyDiscovery() : found;

  const classify = options.all || options.review > 0;
  const bytesOfC = sum(found.files.filter(languageOf).map((path) => sizes.get(path) as number));
  const interval = classify ? 1 : samplingInterval(bytesOfC);
  const job = { packDirectory, options: { cwd, classify, place: true, interval, neighboursOfMatches: true } };
  const analyser = new Analyser(pack, job.options);
  const analyseSome = (some: string[]) => analyseAll(some, analyser, job, progress);
  const analyseC = (some: string[], scope: unknown) =>
    options.cache === false ? analyseSome(some) : analyseChanged(some, { job, scope, stamps }, analyseSome);
  const outcomes = await byLanguage(
    own,
    { cwd },
    {
      c: (some) => analyseC(some, [paths, shard]),
      web: (some) => summariseAll(some, pack, options),
    },
  );
  const files = analysesOf(outcomes, counted);
  if (!shard && !files.length && !found.skipped.length) throw nothingToScan(paths, found);

  const isNear = shard && neighbourhoodOf(files, pack);
  const ownPaths = new Set(own);
  const inOtherShards = found.files.filter((path) => !ownPaths.has(path));
  const near = isNear ? inOtherShards.filter(isNear) : [];
  const unseen = emptyDiscovery();
  const around = analysesOf(await analyseC(near, [paths, shard, "around"]), unseen);
  const tree = treeOf([...files, ...around], {
    cwd,
    paths,
    skipped: [...found.skipped, ...counted.skipped, ...unseen.skipped],
    readOther: smallFilesOnDisk(cwd, [".", ...paths]),
  });
  const linked = link(files, pack, { ...options, tree, around });
  const testsAreProduct = found.files.every(isTestCode);
  const decisions = await decideAll(linked, pack, {
    ...options,
    zoneIndex: analyser.zoneIndex,
    readManifest: manifestsOnDisk(cwd, [".", ...paths]),
    testsAreProduct,
    parts,
    elsewhere: countedByPath(
      inOtherShards.filter((path) => testsAreProduct || !isTestCode(path)),
      cwd,
    ),
  });
  return {
    ...decisions,
    files,
    linked,
    found: counted,
    sources: { cwd },
    revision: new Revision(files, decisions.sinks, (path) => existsSync(resolve(cwd, path))),
    listing: shard && sha256(JSON.stringify([...sizes])),
  };
}
