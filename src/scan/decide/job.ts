import { guesserOf } from "../../detectors/injection/blind-spots/guesser.js";
import { openRoleModel } from "../../detectors/injection/roles/model.js";
import { type LearnedSanitiser, sanitiserTest } from "../../detectors/injection/sanitisers.js";
import type { Model } from "../../flow/models/schema.js";
import type { TracedProject } from "../../flow/trace/results.js";
import { type FlowFile, type Program, tracingWith } from "../../languages/flows.js";
import { summaryIn } from "../analyse/packed.js";

/** What a scan knows beside the shipped models. */
export interface Knowledge {
  models: readonly Model[];
  sanitisers?: readonly LearnedSanitiser[];
}

/** A program, in a form that can cross between threads. */
export interface TraceJob extends Pick<Program, "language" | "withGuesses"> {
  files: (Pick<FlowFile, "path" | "language" | "size"> & { packedSummary: Uint8Array })[];
  manifests: ReadonlyMap<string, string | undefined>;
  knowledge: Knowledge;
}

/** Runs on a worker. */
export function traceJob({ files, manifests, knowledge, ...program }: TraceJob): Promise<TracedProject> {
  const { models, sanitisers } = knowledge;
  const tracing = tracingWith({
    models,
    isLearnedSanitiser: sanitiserTest(sanitisers),
    guess: guesserOf(openRoleModel()),
  });
  return tracing({
    ...program,
    files: files.map(({ packedSummary, ...file }) => ({ ...file, summary: summaryIn(packedSummary) })),
    read: (path) => manifests.get(path),
  });
}
