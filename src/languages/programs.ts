import type { SummarisedFile } from "../flow/link/graph.js";
import type { ModelLanguage } from "../flow/models/vocabulary.js";
import { type FileSummary, NONE } from "../flow/summarise/summary.js";
import type { BlindPlace, TracedProject, TracedSink } from "../flow/trace/results.js";
import { familyOf, type WebLanguage } from "../source/languages.js";
import { ENGINES, type EngineName } from "../source/templates.js";
import { groupBy, unique } from "../system/collections.js";
import { partsOf } from "./parts.js";

// Which files are linked together. A program is the files of one language, with the templates that it can render.

export interface FlowFile extends SummarisedFile {
  language: WebLanguage;
  /** How many values the summary has. */
  size: number;
  scripts?: FileSummary;
  /** Of the bytes that were summarised. */
  digest?: string;
}

type Trace = (language: ModelLanguage, files: readonly FlowFile[]) => Promise<TracedProject>;

/** A model for it would be in the language of its program, which for a page's script is not its file's. */
export type BlindInProgram = BlindPlace & { program: ModelLanguage };

export interface TracedPrograms extends TracedProject {
  blind: BlindInProgram[];
}

/** For a template, those of its engine's hosts that the project has. */
function languagesOf(file: FlowFile, present: ReadonlySet<string>): ModelLanguage[] {
  if (file.language !== "template") return [familyOf(file.language)];
  const hosts = ENGINES[file.summary.engine as EngineName].hosts.map((host) => familyOf(host));
  return hosts.some((host) => present.has(host)) ? hosts.filter((host) => present.has(host)) : hosts.slice(0, 1);
}

/** A step's value is looked up in its file's own summary, which a script's values are no part of. */
function withoutValues(sink: TracedSink): TracedSink {
  const flows = sink.flows.map((flow) => ({ ...flow, steps: flow.steps.map((step) => ({ ...step, value: NONE })) }));
  return { ...sink, flows };
}

function blindIn(program: ModelLanguage, { blind }: TracedProject): BlindInProgram[] {
  return blind.map((place) => ({ ...place, program }));
}

/** The scripts in a program's pages are a program of their own, so that a shard or a change needs no other files for them. */
async function traceScripts(pages: readonly FlowFile[], trace: Trace): Promise<TracedPrograms> {
  const scripts = pages.map(
    ({ path, scripts, digest }): FlowFile => ({
      path,
      language: "javascript",
      summary: scripts as FileSummary,
      size: (scripts as FileSummary).table.ops.length,
      digest: digest && `${digest} scripts`,
    }),
  );
  const traced = await trace("javascript", scripts);
  return { ...traced, sinks: traced.sinks.map(withoutValues), blind: blindIn("javascript", traced) };
}

/** The blind spot at the first file of a part, into which no flow is followed. */
export function cutBefore({ path }: { path: string }): BlindPlace {
  return { kind: "limit", path, line: 1, limit: "parts" };
}

function inParts(trace: Trace, maxValues?: number): Trace {
  return async (language, files) => {
    const parts = partsOf([...files], maxValues);
    const traced = await Promise.all(parts.map((part) => trace(language, part)));
    const cuts = parts.slice(1).map(([first]) => cutBefore(first));
    return {
      sinks: traced.flatMap(({ sinks }) => sinks),
      unfinished: traced.flatMap(({ unfinished }) => unfinished),
      blind: [...traced.flatMap(({ blind }) => blind), ...cuts],
      rendered: traced.flatMap(({ rendered = [] }) => rendered),
    };
  };
}

/** Traces each program of the project. */
export async function traceAll(files: readonly FlowFile[], whole: Trace, maxValues?: number): Promise<TracedPrograms> {
  const trace = inParts(whole, maxValues);
  const present = new Set(files.map(({ language }) => familyOf(language)));
  const languagesByPath = new Map(files.map((file) => [file.path, languagesOf(file, present)]));
  const languagesAt = (path: string) => languagesByPath.get(path) as ModelLanguage[];
  const traceLanguage = async (language: ModelLanguage) => {
    const own = files.filter(({ path }) => languagesAt(path).includes(language));
    const traced = await trace(language, own);
    return { ...traced, language, blind: blindIn(language, traced), rendered: new Set(traced.rendered) };
  };
  const programs = await Promise.all(unique([...languagesByPath.values()].flat()).map(traceLanguage));
  // A template that several languages can render is judged with the one that does.
  const judgeOf = (path: string) => {
    const renders = (language: ModelLanguage) =>
      programs.some((one) => one.language === language && one.rendered.has(path));
    return languagesAt(path).find(renders) ?? languagesAt(path)[0];
  };
  const pages = groupBy(
    files.filter(({ scripts }) => scripts),
    ({ path }) => languagesAt(path)[0],
  );
  const inScripts = await Promise.all([...pages.values()].map((some) => traceScripts(some, trace)));
  return {
    sinks: [
      ...programs.flatMap(({ sinks, language }) => sinks.filter(({ path }) => judgeOf(path) === language)),
      ...inScripts.flatMap(({ sinks }) => sinks),
    ],
    unfinished: unique([...programs, ...inScripts].flatMap(({ unfinished }) => unfinished)),
    blind: [...programs, ...inScripts].flatMap(({ blind }) => blind),
  };
}
