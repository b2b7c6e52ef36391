import type { Conventions } from "../flow/link/conventions.js";
import type { SummarisedFile } from "../flow/link/graph.js";
import { Linker, type LinkOptions } from "../flow/link/linker.js";
import { Library } from "../flow/models/library.js";
import { shippedClasses, shippedModels } from "../flow/models/load.js";
import type { Model } from "../flow/models/schema.js";
import { type ModelLanguage, TEMPLATE_MODELS } from "../flow/models/vocabulary.js";
import type { FunctionSummary } from "../flow/summarise/summary.js";
import type { TracedProject, TracedSink } from "../flow/trace/results.js";
import { type TraceOptions, trace } from "../flow/trace/trace.js";
import { familyOf, type WebLanguage } from "../source/languages.js";
import { ENGINES, type EngineName } from "../source/templates.js";
import { unique } from "../system/collections.js";
import { compareText } from "../system/text.js";
import { csharpConventions } from "./csharp/conventions.js";
import { goConventions } from "./go/conventions.js";
import { javaConventions } from "./java/conventions.js";
import { javascriptConventions } from "./javascript/conventions.js";
import { phpConventions } from "./php/conventions.js";
import { pythonConventions } from "./python/conventions.js";

const CONVENTIONS: Record<ModelLanguage, Conventions> = {
  csharp: csharpConventions,
  go: goConventions,
  java: javaConventions,
  javascript: javascriptConventions,
  php: phpConventions,
  python: pythonConventions,
};

export interface FlowFile extends SummarisedFile {
  language: WebLanguage;
  /** Of the bytes that were summarised. */
  digest?: string;
}

/** Links and traces the files of one language. */
export type Tracing = (language: ModelLanguage, files: readonly FlowFile[], read: LinkOptions["read"]) => TracedProject;

export interface FlowOptions extends Partial<Pick<LinkOptions, "read">>, Omit<TraceOptions, "classes"> {
  /** A team's own, beside the shipped ones. */
  models?: readonly Model[];
  /** Puts something around the tracing of each language, such as a cache. */
  wrap?: (tracing: Tracing) => Tracing;
}

const shippedLibraries = new Map<ModelLanguage, Library>();

function libraryOf(language: ModelLanguage, models: readonly Model[]): Library {
  const own = models.filter((model) => model.language === language || model.language === TEMPLATE_MODELS);
  if (own.length) return new Library([...shippedModels(language), ...own]);
  if (!shippedLibraries.has(language)) shippedLibraries.set(language, new Library(shippedModels(language)));
  return shippedLibraries.get(language) as Library;
}

function scriptsOf({ summary }: FlowFile): FunctionSummary | undefined {
  return summary.engine ? summary.functions.find(({ isScripts }) => isScripts) : undefined;
}

/** The languages that a file is linked with. For a template, those of its engine's hosts that the project has. */
function programsOf({ language, summary }: FlowFile, present: ReadonlySet<string>): ModelLanguage[] {
  if (language !== "template") return [familyOf(language)];
  const hosts = ENGINES[summary.engine as EngineName].hosts.map((host) => familyOf(host));
  return hosts.some((host) => present.has(host)) ? hosts.filter((host) => present.has(host)) : hosts.slice(0, 1);
}

/** Links the files of each language, and follows outside data to the sinks in them. */
export function findFlows(
  files: readonly FlowFile[],
  { models = [], read = () => undefined, wrap = (tracing) => tracing, ...options }: FlowOptions = {},
): TracedProject {
  const tracing = wrap((language, some, readFile) => {
    const library = libraryOf(language, models);
    try {
      const linker = new Linker(some, { library, conventions: CONVENTIONS[language], read: readFile });
      return trace(linker, { ...options, classes: shippedClasses() });
    } catch (error) {
      // The stack has run out. The other languages are still judged.
      if (error instanceof RangeError) return { sinks: [], unfinished: some.map(({ path }) => path) };
      throw error;
    }
  });
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const present = new Set(files.map(({ language }) => familyOf(language)));
  const programs = new Map(sorted.map((file) => [file.path, programsOf(file, present)]));
  // Whatever renders a template, its inline scripts are JavaScript.
  const scripts = new Map(sorted.map((file) => [file.path, scriptsOf(file)]));
  const linkedWith = ({ path }: FlowFile): ModelLanguage[] => [
    ...(programs.get(path) as ModelLanguage[]),
    ...(scripts.get(path) ? (["javascript"] as const) : []),
  ];
  const filesOf = (language: ModelLanguage) => sorted.filter((file) => linkedWith(file).includes(language));
  const projects = unique(sorted.flatMap(linkedWith)).map((language) => {
    const traced = tracing(language, filesOf(language), read);
    return { ...traced, language, rendered: new Set(traced.rendered) };
  });
  // A template that several languages can render is judged with the one that does.
  const judgeOf = ({ path, value }: TracedSink) => {
    if (value > (scripts.get(path)?.value ?? value)) return "javascript";
    const languages = programs.get(path) as ModelLanguage[];
    const renders = (language: ModelLanguage) =>
      projects.some((one) => one.language === language && one.rendered.has(path));
    return languages.find(renders) ?? languages[0];
  };
  const sinks = projects.flatMap((one) => one.sinks.filter((sink) => judgeOf(sink) === one.language));
  return {
    sinks: sinks.sort((a, b) => compareText(a.path, b.path) || a.line - b.line),
    unfinished: unique(projects.flatMap(({ unfinished }) => unfinished)),
  };
}
