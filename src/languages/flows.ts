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
import { keptIn } from "../system/collections.js";
import { compareText } from "../system/text.js";
import { csharpConventions } from "./csharp/conventions.js";
import { goConventions } from "./go/conventions.js";
import { javaConventions } from "./java/conventions.js";
import { javascriptConventions } from "./javascript/conventions.js";
import { phpConventions } from "./php/conventions.js";
import { type FlowFile, type TracedPrograms, traceAll } from "./programs.js";
import { pythonConventions } from "./python/conventions.js";
import { inTurn } from "./queue.js";

const CONVENTIONS: Record<ModelLanguage, Conventions> = {
  csharp: csharpConventions,
  go: goConventions,
  java: javaConventions,
  javascript: javascriptConventions,
  php: phpConventions,
  python: pythonConventions,
};

export type { FlowFile };

/** The files that are linked together. */
export interface Program {
  language: ModelLanguage;
  files: readonly FlowFile[];
  read: LinkOptions["read"];
  /** Whether the roles of what no model describes are to be guessed. */
  withGuesses: boolean;
}

/** Links and traces one program. */
export type Tracing = (program: Program) => Promise<TracedProject>;

export interface FlowOptions extends Partial<Pick<LinkOptions, "read">>, Omit<TraceOptions, "classes" | "guess"> {
  guess?: (language: ModelLanguage, questions: readonly RoleQuestion[]) => Promise<Guess[]>;
  /** In place of the shipped models, for an exam that withholds some. */
  shipped?: (language: ModelLanguage) => readonly Model[];
  /** A team's own, beside the shipped ones. */
  models?: readonly Model[];
  /** The size past which a program is linked in parts. */
  maxValues?: number;
  /** Puts something around the tracing of each program, such as a cache, or something in its place. */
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

/** The text of each manifest that linking the program will read. */
export function manifestsOf({ language, files, read }: Program): Map<string, string | undefined> {
  const manifests = new Map<string, string | undefined>();
  CONVENTIONS[language].modules?.(
    files.map(({ path }) => path),
    (path) => keptIn(manifests, path, read(path)),
  );
  return manifests;
}

/** Links and traces on this thread. */
export function tracingWith({ guess, ...options }: FlowOptions): Tracing {
  const reviewed = options.models?.filter(({ proposed }) => !proposed);
  return async ({ language, files, read, withGuesses }) => {
    const traceWith = (models: FlowOptions["models"], guesser?: TraceOptions["guess"]) => {
      const library = libraryOf(language, { ...options, models });
      const linker = link(language, files, library, read);
      return trace(linker, { ...options, guess: guesser, classes: shippedClasses() });
    };
    try {
      const known = await traceWith(reviewed, guess && withGuesses ? (some) => guess(language, some) : undefined);
      const hasProposal = options.models?.some((model) => model.proposed && model.language === language);
      return hasProposal ? withAdditions(known, await traceWith(options.models)) : known;
    } catch (error) {
      // The stack has run out. The other languages are still judged.
      if (error instanceof RangeError) return { sinks: [], blind: [], unfinished: files.map(({ path }) => path) };
      throw error;
    }
  };
}

/** Links the files of each language, and follows outside data to the sinks in them. */
export async function findFlows(files: readonly FlowFile[], options: FlowOptions = {}): Promise<TracedPrograms> {
  const { read = () => undefined, wrap = (tracing) => tracing, guess, maxValues } = options;
  const here = tracingWith(options);
  const tracing = wrap((program) => inTurn(program.files, 1, () => here(program)));
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const { sinks, unfinished, blind } = await traceAll(
    sorted,
    (language, some) => tracing({ language, files: some, read, withGuesses: Boolean(guess) }),
    maxValues,
  );
  return { sinks: sinks.sort((a, b) => compareText(a.path, b.path) || a.line - b.line), unfinished, blind };
}
