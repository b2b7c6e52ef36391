import type { Conventions } from "../flow/link/conventions.js";
import type { SummarisedFile } from "../flow/link/graph.js";
import { Linker, type LinkOptions } from "../flow/link/linker.js";
import { Library } from "../flow/models/library.js";
import { shippedClasses, shippedModels } from "../flow/models/load.js";
import type { Model } from "../flow/models/schema.js";
import type { ModelLanguage } from "../flow/models/vocabulary.js";
import type { TracedProject } from "../flow/trace/results.js";
import { type TraceOptions, trace } from "../flow/trace/trace.js";
import type { WebLanguage } from "../source/languages.js";
import { groupBy } from "../system/collections.js";
import { compareText } from "../system/text.js";
import { csharpConventions } from "./csharp/conventions.js";
import { javaConventions } from "./java/conventions.js";
import { javascriptConventions } from "./javascript/conventions.js";
import { pythonConventions } from "./python/conventions.js";

const CONVENTIONS: Record<ModelLanguage, Conventions> = {
  csharp: csharpConventions,
  java: javaConventions,
  javascript: javascriptConventions,
  python: pythonConventions,
};

export interface FlowFile extends SummarisedFile {
  language: WebLanguage;
  /** Of the bytes that were summarised. */
  digest?: string;
}

/** Links and traces the files of one language. */
export type Tracing = (files: readonly FlowFile[], read: LinkOptions["read"]) => TracedProject;

export interface FlowOptions extends Partial<Pick<LinkOptions, "read">>, Omit<TraceOptions, "classes"> {
  /** A team's own, beside the shipped ones. */
  models?: readonly Model[];
  /** Puts something around the tracing of each language, such as a cache. */
  wrap?: (tracing: Tracing) => Tracing;
}

const shippedLibraries = new Map<ModelLanguage, Library>();

function libraryOf(language: ModelLanguage, models: readonly Model[]): Library {
  const own = models.filter((model) => model.language === language);
  if (own.length) return new Library([...shippedModels(language), ...own]);
  if (!shippedLibraries.has(language)) shippedLibraries.set(language, new Library(shippedModels(language)));
  return shippedLibraries.get(language) as Library;
}

export function modelLanguageOf({ language }: FlowFile): ModelLanguage {
  return language === "typescript" ? "javascript" : language;
}

/** Links the files of each language, and follows outside data to the sinks in them. */
export function findFlows(
  files: readonly FlowFile[],
  { models = [], read = () => undefined, wrap = (tracing) => tracing, ...options }: FlowOptions = {},
): TracedProject {
  const tracing = wrap((some, readFile) => {
    const language = modelLanguageOf(some[0]);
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
  const projects = [...groupBy(sorted, modelLanguageOf).values()].map((some) => tracing(some, read));
  return {
    sinks: projects.flatMap(({ sinks }) => sinks).sort((a, b) => compareText(a.path, b.path) || a.line - b.line),
    unfinished: projects.flatMap(({ unfinished }) => unfinished),
  };
}
