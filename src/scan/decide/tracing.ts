import { resolve } from "node:path";
import type { WebAnalysis } from "../../detectors/analysis.js";
import type { InjectionOptions } from "../../detectors/injection/items.js";
import { digestOfShippedRoles } from "../../detectors/injection/roles/model.js";
import type { Tracing } from "../../languages/flows.js";
import type { Pack } from "../../pack/pack.js";
import type { Progress } from "../../system/progress.js";
import { cached } from "./flow-cache.js";
import { fromRoot } from "./from-root.js";
import { isWorthThreads, onThreads } from "./threads.js";

const STEP = "Following data through files";

export interface TracingOptions extends Pick<InjectionOptions, "cwd" | "models" | "roles"> {
  /** For a change: the project's root, which may lie above `cwd`. */
  root?: string;
  cache?: boolean;
  progress: Progress;
}

/** Counts the files that have been traced. Programs run side by side, so their share says little of the time left. */
function counting(progress: Progress): (tracing: Tracing) => Tracing {
  let done = 0;
  progress(STEP, done);
  return (tracing) => async (program) => {
    const traced = await tracing(program);
    done += program.files.length;
    progress(STEP, done);
    return traced;
  };
}

/** What a scan puts around the tracing of each program: threads, the cache, the paths of a subfolder, and progress. */
export function tracingWrapper(files: readonly WebAnalysis[], { card, injection }: Pack, options: TracingOptions) {
  const { cwd, root, cache, models = [], roles, progress } = options;
  const knowledge = { models, sanitisers: injection?.sanitisers };
  // An exam's own role model can be neither sent to a thread nor named in a key.
  const hasShippedRoles = roles === undefined;
  const withProgress = counting(progress);
  return (here: Tracing): Tracing => {
    const tracing = hasShippedRoles && isWorthThreads(files) ? onThreads(knowledge) : here;
    const isKept = hasShippedRoles && cache !== false;
    const once = isKept ? cached(tracing, [card, knowledge, digestOfShippedRoles()]) : tracing;
    return withProgress(root && root !== resolve(cwd) ? fromRoot(once, root, cwd) : once);
  };
}
