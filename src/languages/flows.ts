import type { Conventions } from "../flow/link/conventions.js";
import { Linker, type LinkOptions } from "../flow/link/linker.js";
import { Library } from "../flow/models/library.js";
import { shippedClasses, shippedModels } from "../flow/models/load.js";
import type { Model } from "../flow/models/schema.js";
import { type ModelLanguage, TEMPLATE_MODELS } from "../flow/models/vocabulary.js";
import { withAdditions } from "../flow/trace/additions.js";
import type { TracedProject } from "../flow/trace/results.js";
import { type TraceOptions, trace } from "../flow/trace/trace.js";
import type { Guess, RoleQuestion } from "../flow/trace/unknown/guesses.js";
import { compareText } from "../system/text.js";
import { csharpConventions } from "./csharp/conventions.js";
import { goConventions } from "./go/conventions.js";
import { javaConventions } from "./java/conventions.js";
import { javascriptConventions } from "./javascript/conventions.js";
import { phpConventions } from "./php/conventions.js";
import { type FlowFile, type TracedPrograms, traceAll } from "./programs.js";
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
export type Tracing = (
  language: ModelLanguage,
  files: readonly FlowFile[],
  read: LinkOptions["read"],
) => Promise<TracedProject>;

export interface FlowOptions extends Partial<Pick<LinkOptions, "read">>, Omit<TraceOptions, "classes" | "guess"> {
  guess?: (language: ModelLanguage, questions: readonly RoleQuestion[]) => Promise<Guess[]>;
  /** In place of the shipped models, for an exam that withholds some. */
  shipped?: (language: ModelLanguage) => readonly Model[];
  /** A team's own, beside the shipped ones. */
  models?: readonly Model[];
  /** The size past which a program is linked in parts. */
  maxValues?: number;
  /** Puts something around the tracing of each language, such as a cache. */
  wrap?: (tracing: Tracing) => Tracing;
}

const libraries = new WeakMap<object, Map<ModelLanguage, Library>>();

export function libraryOf(language: ModelLanguage, { models = [], shipped = shippedModels }: FlowOptions): Library {
  const own = models.filter((model) => model.language === language || model.language === TEMPLATE_MODELS);
  if (own.length) return new Library(shipped(language), own);
  const known = libraries.get(shipped) ?? new Map<ModelLanguage, Library>();
  if (!known.has(language)) libraries.set(shipped, known.set(language, new Library(shipped(language))));
  return known.get(language) as Library;
}

export function link(
  language: ModelLanguage,
  files: readonly FlowFile[],
  library: Library,
  read: LinkOptions["read"],
): Linker {
  return new Linker(files, { library, conventions: CONVENTIONS[language], read });
}

/** Links the files of each language, and follows outside data to the sinks in them. */
export async function findFlows(
  files: readonly FlowFile[],
  { read = () => undefined, wrap = (tracing) => tracing, guess, maxValues, ...options }: FlowOptions = {},
): Promise<TracedPrograms> {
  const reviewed = options.models?.filter(({ proposed }) => !proposed);
  const tracing = wrap(async (language, some, readFile) => {
    const traceWith = (models: FlowOptions["models"], guesser?: TraceOptions["guess"]) => {
      const library = libraryOf(language, { ...options, models });
      const linker = link(language, some, library, readFile);
      return trace(linker, { ...options, guess: guesser, classes: shippedClasses() });
    };
    try {
      const known = await traceWith(reviewed, guess && ((questions) => guess(language, questions)));
      const hasProposal = options.models?.some((model) => model.proposed && model.language === language);
      return hasProposal ? withAdditions(known, await traceWith(options.models)) : known;
    } catch (error) {
      // The stack has run out. The other languages are still judged.
      if (error instanceof RangeError) return { sinks: [], blind: [], unfinished: some.map(({ path }) => path) };
      throw error;
    }
  });
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const { sinks, unfinished, blind } = await traceAll(
    sorted,
    (language, some) => tracing(language, some, read),
    maxValues,
  );
  return { sinks: sinks.sort((a, b) => compareText(a.path, b.path) || a.line - b.line), unfinished, blind };
}
