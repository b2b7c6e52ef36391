import { expand } from "brace-expansion";
import type { Role } from "../../detectors/injection/roles/guess.js";
import { ROW_KINDS } from "../../flow/models/library.js";
import type { Model, SinkRow, SourceRow } from "../../flow/models/schema.js";
import { type ModelLanguage, TEMPLATE_MODELS } from "../../flow/models/vocabulary.js";
import type { Signature } from "../../flow/trace/signature.js";
import { groupBy, tally, unique } from "../../system/collections.js";
import type { RoleExample } from "./example.js";
import { familyOf } from "./families.js";

type Names = Pick<Signature, "library" | "owner" | "member">;

/** Splits a model's symbol as code would show it. */
export function namesIn(language: ModelLanguage, symbol: string): Names {
  const parts = symbol.replace(/^\*\.|\(\)|\.#\d/g, "").split(/\.(?![^/]*\/)/);
  const member = parts.pop() as string;
  const isConstructor = language === "java" && /^[A-Z]/.test(member);
  const hasOwner = !isConstructor && (/^[A-Z$]/.test(parts.at(-1) ?? "") || /\(\)\.[^.]+$/.test(symbol));
  const owner = hasOwner ? (parts.pop() ?? "") : "";
  return { library: parts.join("."), owner, member };
}

function symbolsOf(lists: readonly (readonly string[] | undefined)[]): string[] {
  return unique(lists.flatMap((list) => list ?? []).flatMap((symbol) => expand(symbol)));
}

/** Names the family of each of a model's symbols. One that has no package is of the file's commonest family. */
export function familiesIn(model: Model): (symbol: string) => string {
  const language = model.language as ModelLanguage;
  const ownFamily = (symbol: string) => familyOf(language, namesIn(language, symbol).library);
  const families = tally(symbolsIn(model).map(ownFamily).filter(Boolean));
  const [commonest] = [...families].sort((a, b) => b[1] - a[1])[0] ?? [
    familyOf(language, model.library.split(/\W/)[0]),
  ];
  return (symbol) => ownFamily(symbol) || commonest;
}

export function symbolsIn(model: Model): string[] {
  return symbolsOf([
    ...ROW_KINDS.flatMap((kind) => model[kind].map(({ symbol }) => symbol)),
    ...model.entryPoints.flatMap((row) => [row.annotated, row.classAnnotated, row.parameterAnnotated, row.passedTo]),
  ]);
}

/** Whether the row holds whatever else the call is given, which is all that a signature can tell. */
export function isPlainSink(row: SinkRow): boolean {
  return !row.when && !row.review && !row.itself && !row.note;
}

export function isPlainSource(row: SourceRow): boolean {
  return row.trust === "remote" && !row.when;
}

/** The arguments that a place of a model stands for. */
function argumentsAt(place: string): string[] {
  if (place === "arguments" || place === "last") return ["0"];
  if (place === "rest") return ["1"];
  return /^(?:receiver|value)\b|\//.test(place) ? [] : [place.split(".")[0]];
}

type Answer = [argument: string | undefined, role: Role];

function sinkAnswers(rows: readonly SinkRow[]): Answer[] {
  if (!rows.length) return [["0", "neither"]];
  const answers = rows
    .filter(isPlainSink)
    .flatMap((row) => row.at.flatMap(argumentsAt).map((argument): Answer => [argument, row.class]));
  const named = rows.flatMap(({ at }) =>
    at.flatMap((place) => (/^(arguments|rest|last)/.test(place) ? ["0", "1"] : place[0])),
  );
  // The other arguments of a sink are harmless, as the values that are bound to a query are.
  const others = answers.length ? ["0", "1"].filter((argument) => !named.includes(argument)) : [];
  return [...answers, ...others.map((argument): Answer => [argument, "neither"])];
}

function sourceAnswers(rows: readonly SourceRow[]): Answer[] {
  if (rows.some((row) => isPlainSource(row) && row.at === "result")) return [[undefined, "source"]];
  return rows.some(({ trust }) => trust === "remote") ? [] : [[undefined, "neither"]];
}

function rowsBySymbol<Row extends { symbol: string[] }>(rows: readonly Row[]): (symbol: string) => Row[] {
  const pairs = rows.flatMap((row) => symbolsOf([row.symbol]).map((symbol) => ({ symbol, row })));
  const groups = groupBy(pairs, ({ symbol }) => symbol);
  return (symbol) => groups.get(symbol)?.map(({ row }) => row) ?? [];
}

function examplesOfLanguage(language: ModelLanguage, models: readonly Model[]): RoleExample[] {
  // One file may say that a call passes data on, and another that it is a sink.
  const sinksOf = rowsBySymbol(models.flatMap(({ sinks }) => sinks));
  const sourcesOf = rowsBySymbol(models.flatMap(({ sources }) => sources));
  return models.flatMap((model) => {
    const familyOfSymbol = familiesIn(model);
    const example = (symbol: string, kind: Signature["kind"], [argument, role]: Answer): RoleExample => ({
      signature: { language, kind, ...namesIn(language, symbol), argument },
      role,
      family: familyOfSymbol(symbol),
      origin: "models",
    });
    const entries = model.entryPoints.filter(({ trust, helper }) => trust === "remote" && !helper);
    const markers = symbolsOf(
      entries.flatMap((row) => (row.inputs || row.parameterAnnotated ? [row.annotated, row.parameterAnnotated] : [])),
    );
    const validators = symbolsOf(model.guards.filter(({ test }) => test === "validates").map(({ symbol }) => symbol));
    const calls = symbolsOf(ROW_KINDS.flatMap((kind) => model[kind].map(({ symbol }) => symbol)));
    return [
      ...markers.map((symbol) => example(symbol, "marker", [undefined, "source"])),
      ...validators.map((symbol) => example(symbol, "marker", [undefined, "neither"])),
      ...calls.flatMap((symbol) =>
        [...sinkAnswers(sinksOf(symbol)), ...sourceAnswers(sourcesOf(symbol))].map((answer) =>
          example(symbol, "call", answer),
        ),
      ),
    ];
  });
}

/** What model files say of each symbol that they name. */
export function examplesOfModels(models: readonly Model[]): RoleExample[] {
  return [...groupBy(models, ({ language }) => language)].flatMap(([language, some]) =>
    language === TEMPLATE_MODELS ? [] : examplesOfLanguage(language, some),
  );
}
