import type { FileAnalysis } from "../detectors/analysis.js";
import { sha256 } from "../math/hash.js";
import type { Equipped } from "../pack/tuned.js";
import { type Discovery, discover, emptyDiscovery } from "../source/discover.js";
import type { Sources } from "../source/sources.js";
import { sizesOf } from "../source/sources.js";
import { KenscanError } from "../system/errors.js";
import { Analyser, type FileOutcome } from "./analyse/analyser.js";
import { analyseChanged } from "./analyse/cache.js";
import { analyseAll } from "./analyse/threads.js";
import { type DecideOptions, type Decisions, decideAll } from "./decide/decide.js";
import { filesOfShard, type Shard } from "./discover/shard.js";
import { assertWebFits } from "./discover/web-limits.js";
import { link } from "./link.js";

/** What a scan of a tree or of a change has found, before suppressions and the baseline. */
export interface Examined extends Decisions {
  files: FileAnalysis[];
  found: Omit<Discovery, "files">;
  sources: Sources;
  /** For a shard: a digest of the whole tree's paths and sizes. */
  listing?: string;
}

export interface ExamineOptions extends DecideOptions {
  paths: readonly string[];
  exclude: readonly string[];
  shard?: Shard;
  cve?: string;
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
  const found = await discover(paths, { cwd, exclude, web: Boolean(pack.injection) && !options.cve });
  const sizes = shard && sizesOf(found.files, cwd);
  const own = shard && sizes ? filesOfShard(sizes, shard) : found.files;
  if (shard && !found.files.length) throw nothingToScan(paths, found);
  assertWebFits(own, cwd);
  // The first shard speaks for what belongs to none.
  const counted = shard && shard.index > 1 ? emptyDiscovery() : found;

  const data = { packDirectory, options: { cwd, classify: options.all || options.review > 0, place: true } };
  const analyser = new Analyser(pack, data.options);
  const analyseSome = (some: string[]) => analyseAll(some, analyser, data, progress);
  const outcomes = await (options.cache === false
    ? analyseSome(own)
    : analyseChanged(own, [paths, shard], data, analyseSome));
  const files = analysesOf(outcomes, counted);
  if (!shard && !files.length && !found.skipped.length) throw nothingToScan(paths, found);
  return {
    ...(await decideAll(link(files, pack, options.cve), pack, { ...options, zoneIndex: analyser.zoneIndex })),
    files,
    found: counted,
    sources: { cwd },
    listing: sizes && sha256(JSON.stringify([...sizes])),
  };
}
