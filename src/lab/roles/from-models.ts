import { expand } from "brace-expansion";
import type { Role } from "../../detectors/injection/roles/guess.js";
import { namesIn } from "../../detectors/injection/roles/names.js";
import { ROW_KINDS } from "../../flow/models/library.js";
import type { EntryPointRow, Model, SinkRow, SourceRow } from "../../flow/models/schema.js";
import { type ModelLanguage, TEMPLATE_MODELS } from "../../flow/models/vocabulary.js";
import type { Signature } from "../../flow/trace/signature.js";
import { groupBy, tally, unique } from "../../system/collections.js";
import type { Answer, RoleExample } from "./example.js";
import { familyOf } from "./families.js";

/** The rows that say what a call does with its arguments. A source's row leaves that open. */
const HARMLESS_ROWS = ["propagators", "containers", "sanitisers", "replacers", "guards"] as const;

function symbolsOf(rows: readonly { symbol: string[] }[]): string[] {
  return unique(rows.flatMap(({ symbol }) => symbol).flatMap((symbol) => expand(symbol)));
}

function markersOf({ annotated, classAnnotated, parameterAnnotated, passedTo, extends: bases }: EntryPointRow) {
  return { symbol: [annotated, classAnnotated, parameterAnnotated, passedTo, bases].flatMap((some) => some ?? []) };
}

/** The family of each symbol that a model names. One that has no package is of the file's commonest family. */
export function familiesIn(model: Model): Map<string, string> {
  const language = model.language as ModelLanguage;
  const symbols = symbolsOf([...ROW_KINDS.flatMap((kind) => [...model[kind]]), ...model.entryPoints.map(markersOf)]);
  const families = symbols.map((symbol) => familyOf(language, namesIn(language, symbol).library));
  const [commonest] = [...tally(families.filter(Boolean))].sort((a, b) => b[1] - a[1]);
  const ofFile = commonest?.[0] ?? familyOf(language, model.library.split(/\W/)[0]);
  return new Map(symbols.map((symbol, at) => [symbol, families[at] || ofFile]));
}

/** Whether the row holds whatever else the call is given, which is all that a signature can tell. */
export function isPlainSink(row: SinkRow): boolean {
  return !row.when && !row.review && !row.itself && !row.note;
}

export function isPlainSource(row: SourceRow): boolean {
  return row.trust === "remote" && row.at === "result" && !row.when;
}

/** Some rows only give types to a callback's parameters, as for the rows of a query. */
export function isForRequests(row: EntryPointRow): boolean {
  const hasInputs = row.inputs || !row.types || row.types.some((type) => /Request|Context/.test(type ?? ""));
  return Boolean(hasInputs) && row.trust === "remote" && !row.helper && !(row.passedTo && row.when);
}

/** The arguments that a row's places stand for. Of its keywords only the first is sure to fit every symbol. */
function argumentsAt({ at }: SinkRow): string[] {
  const heads = at.filter((place) => !/^(?:receiver|last)\b|[./]/.test(place));
  const places = heads.map((place) => (place === "arguments" ? "0" : place === "rest" ? "1" : place));
  const isPosition = (place: string) => /^\d/.test(place);
  return [...places.filter(isPosition), ...places.filter((place) => !isPosition(place)).slice(0, 1)];
}

function sinkAnswers(symbol: string, rows: readonly SinkRow[]): Answer[] {
  // For a name as common as `*.query`, the text makes the sink.
  const plain = rows.filter((row) => isPlainSink(row) && !(row.needsText && symbol.startsWith("*")));
  const answers = plain.flatMap((row) => argumentsAt(row).map((argument): Answer => [argument, row.class]));
  const places = rows.flatMap(({ at }) => at);
  if (!answers.length || places.some((place) => /^(?:arguments|rest|last)/.test(place))) return answers;
  // What follows a sink's argument is harmless, as the values that are bound to a query are.
  const next = Math.max(...places.map((place) => Number.parseInt(place, 10) + 1 || 0));
  const following = rows.some((row) => row.class === "sql") ? [next, next + 1] : [next];
  return next ? [...answers, ...following.map((place): Answer => [String(place), "neither"])] : answers;
}

function sourceAnswers(rows: readonly SourceRow[]): Answer[] {
  if (rows.some(isPlainSource)) return [[undefined, "source"]];
  return rows.some(({ trust }) => trust === "remote") ? [] : [[undefined, "neither"]];
}

function rowsBySymbol<Row extends { symbol: string[] }>(rows: readonly Row[]): Map<string, Row[]> {
  const pairs = rows.flatMap((row) => symbolsOf([row]).map((symbol) => ({ symbol, row })));
  const groups = [...groupBy(pairs, ({ symbol }) => symbol)];
  return new Map(groups.map(([symbol, same]) => [symbol, same.map(({ row }) => row)]));
}

function examplesOfLanguage(language: ModelLanguage, models: readonly Model[]): RoleExample[] {
  // One file may say that a call passes data on, and another that it is a sink.
  const sinks = rowsBySymbol(models.flatMap((model) => model.sinks));
  const sources = rowsBySymbol(models.flatMap((model) => model.sources));
  const memberIn = (symbol: string) => namesIn(language, symbol).member;

  return models.flatMap((model) => {
    const families = familiesIn(model);
    const examples = (kind: Signature["kind"], symbols: string[], answersOf: (symbol: string) => Answer[]) =>
      symbols.flatMap((symbol) =>
        answersOf(symbol).map(
          ([argument, role]): RoleExample => ({
            signature: { language, kind, ...namesIn(language, symbol), argument },
            role,
            family: families.get(symbol) as string,
            origin: "models",
          }),
        ),
      );
    const markers = (rows: { symbol: string[] }[], role: Role) =>
      examples("marker", symbolsOf(rows), () => [[undefined, role]]);
    // A namesake of one of the file's sinks most likely inherits its row.
    const namesOfSinks = new Set(symbolsOf(model.sinks).map(memberIn));
    const harmless = symbolsOf(HARMLESS_ROWS.flatMap((kind) => [...model[kind]])).filter(
      (symbol) => !sinks.has(symbol) && !namesOfSinks.has(memberIn(symbol)),
    );
    const withResults = unique([...harmless, ...symbolsOf([...model.sinks, ...model.sources])]);
    return [
      ...markers(model.entryPoints.filter(isForRequests).map(markersOf), "source"),
      ...markers(
        model.guards.filter(({ test }) => test === "validates"),
        "neither",
      ),
      ...examples("call", symbolsOf(model.sinks), (symbol) => sinkAnswers(symbol, sinks.get(symbol) ?? [])),
      ...examples("call", harmless, () => [["0", "neither"]]),
      ...examples("call", withResults, (symbol) => sourceAnswers(sources.get(symbol) ?? [])),
    ];
  });
}

/** What model files say of each symbol that they name. */
export function examplesOfModels(models: readonly Model[]): RoleExample[] {
  return [...groupBy(models, ({ language }) => language)].flatMap(([language, some]) =>
    language === TEMPLATE_MODELS ? [] : examplesOfLanguage(language, some),
  );
}
