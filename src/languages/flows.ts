import type { Conventions } from "../flow/link/conventions.js";
import { Linker, type LinkOptions } from "../flow/link/linker.js";
import { Library } from "../flow/models/library.js";
import { shippedClasses, shippedModels } from "../flow/models/load.js";
import type { Model } from "../flow/models/schema.js";
import { type ModelLanguage, TEMPLATE_MODELS } from "../flow/models/vocabulary.js";
import type { TracedProject } from "../flow/trace/results.js";
import { type TraceOptions, trace } from "../flow/trace/trace.js";
import { compareText } from "../system/text.js";
import { csharpConventions } from "./csharp/conventions.js";
import { goConventions } from "./go/conventions.js";
import { javaConventions } from "./java/conventions.js";
import { javascriptConventions } from "./javascript/conventions.js";
import { phpConventions } from "./php/conventions.js";
import { type FlowFile, traceAll } from "./programs.js";
import { pythonConventions } from "./python/conventions.js";

const CONVENTIONS: Record<ModelLanguage, Conventions> = {
  csharp: csharpConventions,
  go: goConventions,
  java: javaConventions,
  javascript: javascriptConventions,
  php: phpConventions,
  python: pythonConventions,
};

export type { FlowFile };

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
  const { sinks, unfinished } = traceAll(sorted, (language, some) => tracing(language, some, read));
  return { sinks: sinks.sort((a, b) => compareText(a.path, b.path) || a.line - b.line), unfinished };
}
