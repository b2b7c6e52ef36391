import { type Discovery, discover } from "../code/discover.js";
import type { Equipped } from "../pack/tuned.js";
import { KenscanError } from "../system/errors.js";
import { type DecideOptions, type Decisions, decideAll } from "./decide.js";
import { type FileOutcome, Judge, type JudgedFile } from "./judge.js";
import type { Sources } from "./sources.js";
import { judgeAll } from "./threads.js";

/** What a scan of a tree or of a change has found, before suppressions and the baseline. */
export interface Examined extends Decisions {
  files: JudgedFile[];
  found: Omit<Discovery, "files">;
  sources: Sources;
}

export interface ExamineOptions extends DecideOptions {
  paths: readonly string[];
  exclude: readonly string[];
}

/** The files that were judged. The rest are counted in `found`. */
export function judgedOf(outcomes: readonly FileOutcome[], found: Examined["found"]): JudgedFile[] {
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
  const { cwd, paths, exclude, progress } = options;
  // One CVE's fix is in C or C++, so the rest need not be read for it.
  const found = await discover(paths, { cwd, exclude, web: Boolean(pack.injection) && !options.cve });
  const judgeOptions = { cwd, classify: options.all || options.review > 0, place: true };
  const judge = new Judge(pack, judgeOptions);
  const files = judgedOf(await judgeAll(found.files, judge, { packDirectory, options: judgeOptions }, progress), found);
  if (!files.length && !found.skipped.length) throw nothingToScan(paths, found);
  return {
    ...(await decideAll(files, pack, { ...options, surveyor: judge.surveyor })),
    files,
    found,
    sources: { cwd },
  };
}
