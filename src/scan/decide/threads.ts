import { manifestsOf, type Program, type Tracing } from "../../languages/flows.js";
import { inTurn, valuesIn } from "../../languages/queue.js";
import { once } from "../../system/collections.js";
import { packedSummaryOf } from "../analyse/packed.js";
import { openPool, usableThreads } from "../threads/pool.js";
import type { Knowledge, TraceJob } from "./job.js";

/** Threads take as long to start, and to have their code compiled, as they save on so many values. */
const LEAST_VALUES = 300_000;
const IDLE_MS = 500;
/** What a large program leaves behind goes at once with its thread, where the collector would wait. */
const HEAP_KEPT = 400 * 2 ** 20;

/** A thread that is idle keeps no program from ending. */
const pool = once(() =>
  openPool({
    minThreads: 0,
    maxThreads: usableThreads(),
    idleTimeout: IDLE_MS,
    maxMemoryLimitBeforeRecycle: HEAP_KEPT,
  }),
);

export function isWorthThreads(files: readonly { size: number }[]): boolean {
  return usableThreads() > 1 && valuesIn(files) >= LEAST_VALUES;
}

function jobOf(program: Program, knowledge: Knowledge): TraceJob {
  const { language, withGuesses } = program;
  const files = program.files.map((file) => ({
    path: file.path,
    language: file.language,
    size: file.size,
    packedSummary: packedSummaryOf(file),
  }));
  return { language, withGuesses, files, manifests: manifestsOf(program), knowledge };
}

/** Links and traces each program on a thread of its own, with the shipped role model. */
export function onThreads(knowledge: Knowledge): Tracing {
  return (program) =>
    inTurn(program.files, usableThreads(), async () =>
      (await pool()).run(jobOf(program, knowledge), { name: "trace" }),
    );
}
