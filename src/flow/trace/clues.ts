import { unique } from "../../system/collections.js";
import { wordsOf } from "../../system/words.js";
import type { Graph } from "../link/graph.js";
import type { Site } from "../link/site.js";
import { NONE, Op, type Value } from "../summarise/summary.js";

// What the code around a call says of it: `db.run(sql)` is another call than `task.run(name)`, whatever their types.
// A clue is a kind and one word, as in "name:sql". It holds no more of the code than that.

const MAX_NAME_LENGTH = 80;
const WORDS_OF_A_NAME = 3;
const WORDS_OF_A_TEXT = 6;
const MAX_PIECES = 12;
const MAX_COUNTED_ARGUMENTS = 4;
/** Stands in a text for what is joined to it. */
const GAP = "\0";
const NAMED = new Set([Op.Typed, Op.Parameter, Op.Field, Op.Global, Op.Import]);
const WRAPPERS = new Set([Op.Typed, Op.Store, Op.Update, Op.Changed, Op.When, Op.Named, Op.Spread, Op.Element]);
const MAX_WRAPPERS = 8;
const JOINED = new Set([Op.Concat, Op.List, Op.Phi, Op.Cell, Op.Logical, Op.Operation, Op.Object]);

const MARKS = {
  address: /:\/\//,
  slash: /\/\0|\0\//,
  extension: /\0\.\w{2,4}$/,
  parameter: /[?&]\w{1,30}=/,
  tag: /<\/?[a-z]/i,
  quote: /['"`](?:\0|%s|\{)/,
  option: /(?:^|[ \0])--?[a-z]/i,
  space: / /,
};

function labelled(kind: string, words: readonly string[]): string[] {
  return words.map((word) => `${kind}:${word}`);
}

function isCall(graph: Graph, value: Value): boolean {
  return graph.op(value) === Op.Call || graph.op(value) === Op.New;
}

/** The variable, parameter or field that holds a value, or else the function that gives it. */
function nameOf(graph: Graph, value: Value): string[] {
  let at = value;
  for (let step = 0; step < MAX_WRAPPERS; step++) {
    const name = NAMED.has(graph.op(at)) ? wordsOf(graph.text(at).slice(-MAX_NAME_LENGTH)) : [];
    if (name.length) return name.slice(-WORDS_OF_A_NAME);
    if (!WRAPPERS.has(graph.op(at)) && !NAMED.has(graph.op(at)) && !isCall(graph, at)) break;
    at = graph.op(at) === Op.Parameter ? NONE : graph.input(at, 0);
  }
  return [];
}

/** What a value is put together from, in order: the parts of a text, or a call's receiver and arguments. */
function piecesOf(graph: Graph, value: Value): Value[] {
  const pieces: Value[] = [];
  const seen = new Set<Value>();
  const visit = (piece: Value) => {
    const inner = graph.original(piece);
    if (inner === NONE || seen.size >= MAX_PIECES || seen.has(piece)) return;
    seen.add(piece);
    if (piece !== value) pieces.push(piece);
    if (JOINED.has(graph.op(inner))) graph.inputs(inner).forEach(visit);
    else if (isCall(graph, inner)) [graph.input(graph.input(inner, 0), 0), ...graph.inputs(inner, 2)].forEach(visit);
  };
  visit(value);
  return pieces;
}

function cluesOfArgument(graph: Graph, argument: Value): string[] {
  const inner = graph.original(argument);
  const name = nameOf(graph, argument);
  const pieces = piecesOf(graph, argument);
  const text = pieces.map((piece) => (graph.op(piece) === Op.Text ? graph.text(piece) : GAP)).join("");
  const marks = Object.entries(MARKS).flatMap(([mark, pattern]) => (pattern.test(text) ? mark : []));
  const parts = [inner, ...pieces].flatMap((piece) => (piece === argument ? [] : nameOf(graph, piece).slice(-1)));
  return [
    `form:${Op[graph.op(inner)]}`,
    ...labelled("name", name),
    ...labelled("part", parts),
    ...labelled("text", wordsOf(text).slice(0, WORDS_OF_A_TEXT)),
    ...labelled("mark", marks),
  ];
}

/** For a question about an argument of the site, or without one, about what the site gives. */
export function cluesAt(graph: Graph, { receiver, args, isCall }: Site, argument?: Value): string[] {
  const formOf = (value: Value) => Op[graph.op(graph.original(value))];
  const ofSite = [
    `count:${isCall ? Math.min(args.length, MAX_COUNTED_ARGUMENTS) : "none"}`,
    `holder:${formOf(receiver)}`,
    ...labelled("receiver", nameOf(graph, receiver)),
    ...(args.length && args[0] !== argument ? [`first:${formOf(args[0])}`] : []),
  ];
  return unique(argument === undefined ? ofSite : [...ofSite, ...cluesOfArgument(graph, argument)]);
}
