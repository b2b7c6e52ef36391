import { posix } from "node:path";
import { isAsset } from "../../source/borrowed.js";
import { HOLE } from "../link/contents.js";
import type { Linker } from "../link/linker.js";
import { codeIn } from "../link/shape.js";
import { type Operand, type Site, WHOLE } from "../link/site.js";
import type { SinkRow } from "../models/schema.js";
import type { FlawClass, Trust } from "../models/vocabulary.js";
import { FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import { ALL_CLASSES } from "./class-sets.js";
import { argumentFacts, compilesPattern } from "./defences.js";
import type { Facts } from "./facts.js";
import { FactsTable } from "./facts-by-class.js";
import { Inference } from "./inference.js";
import { FACTS_OF_PLACE } from "./markup.js";
import { makersInUse, type SinkSetup, setupOf } from "./set-up-sinks.js";
import { Tests } from "./tests.js";
import type { GuessedRole } from "./unknown/guesses.js";

/** A place where data of some class does harm. */
export interface Sink
  extends Pick<SinkRow, "needsText" | "needsSource" | "note" | "raw" | "argv" | "review" | "formerly" | "in">,
    SinkSetup {
  flawClass: FlawClass;
  /** What it is reported at. */
  value: Value;
  name: string;
  operands: (Operand & { facts?: Facts })[];
  context: Value;
  /**
   * `returned` is a handler's response, `built` is text in the class's language that no known sink gets, and `check`
   * is a test that lets through what it is there to stop.
   */
  kind: "modelled" | "returned" | "built" | "check";
  itself?: Trust;
  /** For flows that need them: that this is a sink, or that their data is remote. */
  guesses?: GuessedRole[];
}

const NOT_MARKUP = /^\{.*content-type: "(?!text\/html)/i;

/** Whether a value is known to be an object with fields or keys, or a function, and so no text. */
function isRecord(linker: Linker, value: Value): boolean {
  const { graph } = linker;
  const hasParts = (shape: Value) => graph.classes.get(shape)?.fields.length !== 0;
  const isMade = (one: Value) => graph.op(graph.original(one)) === Op.New;
  return graph.alternatives(value).every(isMade) || codeIn(linker.shapesOf(value)).some(hasParts);
}

function sinkOf(linker: Linker, site: Site, row: SinkRow): Sink {
  const { graph, contents } = linker;
  const placed = row.itself ? [] : row.at.flatMap((place) => linker.operandsAt(site, place));
  const given = placed.filter(({ value }) => !row.onlyText || !isRecord(linker, value));
  const textOf = (operands: readonly Operand[]) => operands.map(({ value }) => contents.textOf(value)).join(" ");
  const operands = given.map((one, at) => ({
    ...one,
    facts: row.argv && at ? argumentFacts(textOf(given.slice(0, at))) : FACTS_OF_PLACE[row.in ?? "text"],
  }));
  // A module goes by the last name in its path.
  const object = posix.basename(graph.text(graph.original(site.receiver)).replace(/\/v\d+$/, ""));
  const isNamed =
    [Op.Global, Op.Import, Op.Parameter, Op.Field].includes(graph.op(graph.original(site.receiver))) &&
    /^[\w$]+$/.test(object);
  const name = isNamed && object !== "this" ? `${object}.${site.name}` : site.name || site.symbols[0].name;
  const { needsText, needsSource, note, raw, argv, review, formerly } = row;
  const setup = setupOf(linker, site, row);
  const itself = row.itself ?? (note && !setup.mayBeSetUp ? "stored" : undefined);
  return {
    flawClass: row.class,
    value: site.value,
    name: row.name ?? name,
    operands,
    context: site.context,
    kind: "modelled",
    needsText,
    needsSource,
    note,
    raw,
    argv,
    review,
    itself,
    formerly,
    in: row.in,
    ...setup,
  };
}

/** The text that a handler returns. Of a tuple that is the first item, and an object is sent as data. */
function textsIn({ graph, contents, descriptions }: Linker, returned: Value): Value[] {
  const isTuple = graph.op(returned) === Op.List;
  if (isTuple && NOT_MARKUP.test(descriptions.of(graph.input(returned, graph.inputs(returned).length - 1)))) return [];
  const body = isTuple ? graph.input(returned, 0) : returned;
  const isData = (value: Value) =>
    contents.definitionsOf(value).every((one) => graph.op(one) === Op.Object || graph.op(one) === Op.List);
  return (graph.op(body) === Op.Phi ? graph.inputs(body) : [body]).filter((value) => !isData(value));
}

function returnedSinks(linker: Linker, fn: Value): Sink[] {
  const { graph } = linker;
  const returns = graph.returnsOf(fn);
  return linker.entryRowsOf(fn).flatMap(({ returns: flawClass, needsText }) =>
    returns.flatMap((value): Sink[] => {
      if (!flawClass || flawClass === "template" || flawClass === "context" || graph.op(value) !== Op.When) return [];
      const bodies = flawClass === "redirect" ? [graph.input(value, 0)] : textsIn(linker, graph.input(value, 0));
      const operands = bodies.map((body) => ({ value: body, path: WHOLE }));
      return [
        {
          flawClass,
          value,
          name: "the response",
          operands,
          context: graph.input(value, 1),
          kind: "returned",
          needsText,
        },
      ];
    }),
  );
}

/** A helper that only answers whether a path is allowed has no sink, and its callers may be in another project. */
export function weakChecks(linker: Linker): Sink[] {
  const tests = new Tests(linker, new Inference(linker, new FactsTable(ALL_CLASSES)), ["path"]);
  return linker.callValues.flatMap((value): Sink[] => {
    const site = linker.siteOf(value);
    const row = linker.rowsOf(site, "guards").find((one) => tests.lacksSeparator(site, one));
    if (!row) return [];
    const name = `${site.name}, whose prefix lacks a separator,`;
    return [
      {
        flawClass: "path",
        value,
        name,
        operands: linker.operandsAt(site, row.subject),
        context: site.context,
        kind: "check",
      },
    ];
  });
}

/** Regular expressions that filter by a list of forbidden words. The flaw is in the filter, whoever feeds it. */
export function blocklists(linker: Linker, flawClass: FlawClass, forbidden: RegExp): Sink[] {
  const { graph, contents } = linker;
  const takesPattern = (site: Site) =>
    compilesPattern(site) || linker.rowsOf(site, "replacers").some(({ regex }) => regex);
  const written = linker.callValues.map((call) => linker.siteOf(call)).filter(takesPattern);
  const patterns = [
    ...graph.valuesOf(Op.Pattern).map((value) => ({ value, text: graph.text(value) })),
    ...written.map(({ value, positional }) => ({ value, text: contents.textOf(positional[0] ?? NONE) })),
  ];
  const [name, note] = ["this pattern", "filters by a list of what is forbidden, which is easily bypassed"];
  return patterns
    .filter(({ value, text }) => forbidden.test(text) && !isAsset(graph.fileOf(value).path))
    .map(({ value }) => ({
      flawClass,
      value,
      name,
      note,
      operands: [],
      context: NONE,
      kind: "check",
      itself: "library",
    }));
}

function sinkRowsOf(linker: Linker, site: Site): SinkRow[] {
  const rows = linker.rowsOf(site, "sinks");
  return site.hasRows ? rows : linker.rowsByName(site, "sinks").filter(({ ownMethods }) => ownMethods);
}

export function modelledSinks(linker: Linker): Sink[] {
  const { graph, library } = linker;
  const stores = graph.valuesOf(Op.Store).filter((store) => library.assignedSinks.has(graph.text(store)));
  const sites = [...linker.callValues, ...stores].map((value) => linker.siteOf(value));
  const sinks = sites.flatMap((site) => sinkRowsOf(linker, site).map((row) => sinkOf(linker, site, row)));
  // An object is judged where it is used. Only one that is not seen in use is judged where it is made.
  const used = makersInUse(linker, sites);
  const isSpare = ({ operands, maker, mayBeSetUp }: Sink) =>
    !operands.length && (mayBeSetUp || (maker && used.has(maker)));
  return [
    ...sinks.filter((sink) => !isSpare(sink)),
    ...[...graph.functions.keys()].flatMap((fn) => returnedSinks(linker, fn)),
  ].filter(({ operands, itself }) => operands.length || itself);
}

/** The places where text is joined to other values, with that text. */
export function builtTexts(linker: Linker): { value: Value; text: string; isConsumed: boolean }[] {
  const { graph, contents } = linker;
  const sites = linker.callValues.map((call) => linker.siteOf(call)).filter(({ hasRows }) => hasRows);
  const isJoin = (site: Site) => linker.rowsOf(site, "propagators").some((row) => row.as.includes("joined"));
  const values = [...graph.valuesOf(Op.Concat), ...sites.filter(isJoin).map(({ value }) => value)];
  // The models have had their say about text that goes straight into a sanitiser, a sink whose conditions fail,
  // or a handler's response.
  const consumes = ({ symbols }: Site) => symbols.some(({ rows }) => rows.sanitisers || rows.sinks);
  const consumed = new Set(sites.filter(consumes).flatMap(({ args }) => args));
  for (const fn of graph.functions.keys())
    if (linker.entryRowsOf(fn).some(({ inputs }) => inputs))
      for (const returned of graph.alternatives(graph.input(fn, FunctionSlot.Result))) consumed.add(returned);
  return values
    .map((value) => ({ value, text: contents.textOf(value), isConsumed: consumed.has(value) }))
    .filter(({ text }) => text.includes(HOLE));
}

export function builtSink(flawClass: FlawClass, value: Value): Sink {
  return {
    flawClass,
    value,
    name: "built text",
    operands: [{ value, path: WHOLE }],
    context: NONE,
    kind: "built",
    needsText: true,
  };
}
