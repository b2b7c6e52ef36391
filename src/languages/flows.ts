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
}

export interface FlowOptions extends Partial<Pick<LinkOptions, "read">>, Omit<TraceOptions, "classes"> {
  /** A team's own, beside the shipped ones. */
  models?: readonly Model[];
}

const shippedLibraries = new Map<ModelLanguage, Library>();

function libraryOf(language: ModelLanguage, models: readonly Model[]): Library {
  const own = models.filter((model) => model.language === language);
  if (own.length) return new Library([...shippedModels(language), ...own]);
  if (!shippedLibraries.has(language)) shippedLibraries.set(language, new Library(shippedModels(language)));
  return shippedLibraries.get(language) as Library;
}

/** Links the files of each language, and follows outside data to the sinks in them. */
export function findFlows(
  files: readonly FlowFile[],
  { models = [], read = () => undefined, ...options }: FlowOptions = {},
): TracedProject {
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const families = groupBy(
    sorted,
    ({ language }): ModelLanguage => (language === "typescript" ? "javascript" : language),
  );
  const projects = [...families].map(([language, some]) => {
    const library = libraryOf(language, models);
    try {
      const linker = new Linker(some, { library, conventions: CONVENTIONS[language], read });
      return trace(linker, { ...options, classes: shippedClasses() });
    } catch (error) {
      // The stack has run out. The other languages are still judged.
      if (error instanceof RangeError) return { sinks: [], unfinished: some.map(({ path }) => path) };
      throw error;
    }
  });
  return {
    sinks: projects.flatMap(({ sinks }) => sinks).sort((a, b) => compareText(a.path, b.path) || a.line - b.line),
    unfinished: projects.flatMap(({ unfinished }) => unfinished),
  };
}
