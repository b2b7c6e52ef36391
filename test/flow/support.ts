import type { TracedSink } from "../../src/flow/trace/results.js";
import { type FlowOptions, findFlows } from "../../src/languages/flows.js";
import { summariseSource } from "../../src/languages/summarise.js";
import { webLanguageOf } from "../../src/source/languages.js";

export async function summarised(files: Record<string, string>) {
  const summaries = [];
  for (const [path, text] of Object.entries(files)) {
    const language = webLanguageOf(path, text);
    if (language) summaries.push({ path, language, ...(await summariseSource(path, language, text)) });
  }
  return summaries;
}

/** Runs the engine alone on a project that is given as texts. */
export async function traced(files: Record<string, string>, options: FlowOptions = {}) {
  const summaries = await summarised(files);
  const lost = summaries.flatMap((file) => file.lost);
  return { ...(await findFlows(summaries, { read: (path) => files[path], ...options })), lost };
}

export function outcomeOf({ flows }: TracedSink): "finding" | "review" | "none" {
  return flows.length ? (flows[0].isSure ? "finding" : "review") : "none";
}
