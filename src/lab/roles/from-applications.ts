import { signatureOf } from "../../detectors/injection/blind-spots/guesser.js";
import type { Role } from "../../detectors/injection/roles/guess.js";
import type { Linker } from "../../flow/link/linker.js";
import type { Site } from "../../flow/link/site.js";
import { Library } from "../../flow/models/library.js";
import type { Model } from "../../flow/models/schema.js";
import type { ModelLanguage } from "../../flow/models/vocabulary.js";
import { Op, type Value } from "../../flow/summarise/summary.js";
import {
  type UnknownValue,
  unknownArguments,
  unknownAssignments,
  unknownResults,
} from "../../flow/trace/unknown/calls.js";
import type { RoleQuestion } from "../../flow/trace/unknown/guesses.js";
import { type UnknownHandler, UnknownHandlers } from "../../flow/trace/unknown/handlers.js";
import { LibraryNames } from "../../flow/trace/unknown/library-names.js";
import { LooseNames } from "../../flow/trace/unknown/loose-names.js";
import { type FlowFile, link } from "../../languages/flows.js";
import { holds, type Span } from "../../source/unit.js";
import type { RoleExample } from "./example.js";
import { familyOf } from "./families.js";
import { familiesIn, isForRequests, isPlainSink, isPlainSource } from "./from-models.js";

// A program is linked twice. With only the models of the language itself, it asks what a scan would ask of libraries
// that it did not know. With all the models, it has the answers.

export interface Program {
  /** Its repository. */
  name: string;
  files: readonly FlowFile[];
  read: (path: string) => string | undefined;
  /** Where it has known flaws. No call there is taken for harmless. */
  flaws: readonly (Span & { path: string })[];
}

/** Undefined where the models' answer depends on more than a signature shows. */
type Verdict = Role | undefined;

function roleOfArgument(linker: Linker, site: Site, { value }: UnknownValue): Verdict {
  const row = linker
    .rowsOf(site, "sinks")
    .find(({ at }) => at.some((place) => linker.operandsAt(site, place).some((operand) => operand.value === value)));
  if (row) return isPlainSink(row) && !row.needsText ? row.class : undefined;
  const isConditional = site.symbols.some(({ rows }) => rows.sinks?.some(({ when, unless }) => when || unless));
  return isConditional ? undefined : "neither";
}

function roleOfResult(linker: Linker, site: Site): Verdict {
  if (linker.rowsOf(site, "sources").some(isPlainSource)) return "source";
  return site.symbols.some(({ rows }) => rows.sources?.some(({ trust }) => trust === "remote")) ? undefined : "neither";
}

function roleOfMarker(linker: Linker, { fn, selector, looksLikeOne }: UnknownHandler): Verdict {
  const rows = linker.entryRowsOf(fn).filter((row) => row[selector]);
  // A handler has several annotations, and its row does not say which of them it is for.
  if (rows.length && (selector === "passedTo" || selector === "extends"))
    return rows.some(isForRequests) ? "source" : undefined;
  return looksLikeOne === "plainly" ? undefined : "neither";
}

/** Reads the questions that programs of one language ask, with the models' answers. */
export class ApplicationReader {
  readonly #libraries: Library[];
  readonly #families: Map<string, string>;

  constructor(
    private readonly language: ModelLanguage,
    models: readonly Model[],
  ) {
    const own = models.filter((model) => model.language === language);
    this.#libraries = [new Library(own.filter(({ harmless }) => harmless.length)), new Library(own)];
    this.#families = new Map(own.flatMap((model) => [...familiesIn(model)]));
  }

  examplesOf({ name, files, read, flaws }: Program): RoleExample[] {
    const [asking, knowing] = this.#libraries.map((library) => link(this.language, files, library, read));
    const { graph } = knowing;
    const isInFlaw = (value: Value) =>
      flaws.some((flaw) => flaw.path === graph.fileOf(value).path && holds(flaw, graph.line(value)));
    const example = (question: RoleQuestion, role: Verdict, value: Value, site?: Site): RoleExample[] => {
      const described = site?.symbols.find(({ hasRows, isOfAnything }) => hasRows && !isOfAnything);
      const isUndescribed = role === "neither" && !described;
      if (!role || (isUndescribed && isInFlaw(value))) return [];
      const modelled = isUndescribed ? undefined : (described ?? site?.symbols.find(({ hasRows }) => hasRows));
      // What shows no library is held out with the rest of its project.
      const unmodelled = question.library ? familyOf(this.language, question.library) : name;
      const family = this.#families.get(modelled?.name ?? "") ?? unmodelled;
      const origin = isUndescribed ? "other calls" : "modelled calls";
      return [{ signature: signatureOf(this.language, question), role, family, origin }];
    };

    const names = new LibraryNames(asking);
    const looseNames = new LooseNames(asking, names);
    const unknown = [...unknownArguments(asking, looseNames), ...unknownAssignments(asking, looseNames)];
    const given = unknown.flatMap((argument) => {
      const site = knowing.siteOf(argument.site.value);
      return example(argument.question, roleOfArgument(knowing, site, argument), site.value, site);
    });
    const results = unknownResults(asking, looseNames, usedValues(asking)).flatMap(({ question, value }) => {
      const site = knowing.siteOf(value);
      return example(question, roleOfResult(knowing, site), value, site);
    });
    const markers = new UnknownHandlers(asking, names)
      .all()
      .flatMap((handler) => example(handler.question, roleOfMarker(knowing, handler), handler.fn));
    return [...given, ...results, ...markers];
  }
}

/** The values that are passed to a call or joined into text, as those are that a sink asks about. */
function usedValues(linker: Linker): Set<Value> {
  const { graph } = linker;
  const passed = linker.callValues.flatMap((call) => linker.siteOf(call).args);
  const joined = graph.valuesOf(Op.Concat).flatMap((text) => graph.inputs(text));
  return new Set([...passed, ...joined].map((value) => graph.original(value)));
}
