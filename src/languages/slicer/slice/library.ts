import type { Dialect } from "../web/dialect.js";
import type { Argument } from "./sinks.js";
import {
  allFlows,
  anyOf,
  concatenated,
  constantValue,
  derived,
  entryOf,
  isFixed,
  listOf,
  UNKNOWN,
  type Value,
  withEntry,
} from "./value.js";

// What functions outside the scanned code do to data. Names are in lower case, and stand for every language's spelling.

const GETS = /^(?:get|getlist|getordefault|getvalue|getvalues|get(?:string|attribute|property)|elementat|charat|at)$/;
const PUTS = /^(?:put|set|setdefault|setattribute|setproperty|putifabsent|tryadd)$/;
const APPENDS =
  /^(?:add|append(?:line|format)?|push|addlast|write|insert|extend|addall|addrange|update|unshift|offer|enqueue|copyto(?:async)?)$/;
const LISTS = /^(?:arrays\.aslist|(?:list|set)\.of|new (?:array|linked)?list)$/;
const FORMATS = /^(?:format(?:ted|_map)?|concat|join|combine|joinpath|substitute|sprintf|resolve|mappath|file|get|of)$/;
const RESOLVES =
  /^(?:resolve|normali[sz]e|realpath(?:sync)?|abspath|normpath|getfullpath|getcanonical(?:path|file)|torealpath)$/;
const KEEPS =
  /^(?:to(?:string|lower\w*|upper\w*|chararray|array|list|bytearray|file|path|uri|absolutepath|_dict)|str(?:ing)?|bytes|valueof|trim\w*|[lr]?strip|lower|upper|title|pad\w+|repeat|first\w*|last|single\w*|pop|shift|next(?:element|token)?|iterator|keys?|values?|items|entries|list|dict|tuple|stream|orelse|get(?:bytes|originalfilename|(?:input|output)?stream|path|absolutepath|first)|read\w*|openreadstream|(?:urlsafe_|standard_)?(?:url|b64|base64)?(?:de|en)code(?:uri(?:component)?|base64|buffer)?|(?:from|to)base64string|unquote\w*|unescape\w*|atob|fromhex|scanner|usedelimiter|from|parse(?:_qsl?)?|loads?|stringify|dumps|then|map|filter|copy|clone|url(?:searchparams)?|uri|(?:pure)?path|(?:bytes|string)io|(?:get|open)\w*(?:reader|stream)|buffer|unpickler|fileinfo|text|template|make_response)$/;
const CONVERTS =
  /(?:de|en)code(?:uri(?:component)?)?$|base64|^(?:str|string|bytes|valueof|(?:un)?quote\w*|join|combine|format)$/;
const PARTS = /^(?:sub(?:str|string)|slice|r?split|splitext|r?partition)$/;
const REPLACES = /^(?:replace(?:all)?|sub|translate)$/;

export interface LibraryCall {
  /** The last part of the function's name. */
  name: string;
  names: string[];
  receiver: Value;
  args: Argument[];
}

/** The result, and what the receiver has become if the call changes it. */
export interface Effect {
  result: Value;
  receiver?: Value;
}

function keyFrom(keys: readonly Value[]): string | undefined {
  return keys.length && keys.every(({ constant }) => constant !== undefined)
    ? keys.map(({ constant }) => constant).join("\0")
    : undefined;
}

function itemsOf({ length = 0, entries }: Value): Value[] {
  return Array.from({ length }, (_, index) => entries?.get(`${index}`) ?? UNKNOWN);
}

function onCollection(name: string, receiver: Value, values: Value[]): Effect | null {
  const last = values.at(-1) ?? UNKNOWN;
  const asList = (items: Value[]) => ({ ...listOf(items), names: receiver.names });
  if (GETS.test(name) && values.length) {
    // A second argument is a further key, or a default.
    const exact = receiver.entries?.get(keyFrom(values) ?? "");
    return { result: exact ?? anyOf([entryOf(receiver, keyFrom(values.slice(0, 1))), ...values.slice(1)]) };
  }
  if ((PUTS.test(name) || name === "add") && values.length > 1)
    return { result: UNKNOWN, receiver: withEntry(receiver, keyFrom(values.slice(0, -1)), last) };
  if (/^(?:remove(?:at)?|pop|shift)$/.test(name) && receiver.length !== undefined) {
    const index = name === "shift" ? 0 : values.length ? last.constant : receiver.length - 1;
    const items = itemsOf(receiver);
    if (typeof index === "number")
      return { result: items[index] ?? UNKNOWN, receiver: asList(items.toSpliced(index, 1)) };
  }
  if (!APPENDS.test(name)) return null;
  const grown =
    receiver.length !== undefined && /^(?:add|append|push)$/.test(name)
      ? asList([...itemsOf(receiver), ...values])
      : { ...derived([receiver, ...values], "joined"), names: receiver.names };
  return { result: grown, receiver: grown };
}

/** What a replacement takes out of the data. */
function removalBy(patterns: readonly Value[]): string {
  const text = patterns.map((pattern) => pattern.text).join(" ");
  if (/\[\^|\\[WD]/.test(text)) return "keeps listed characters";
  if (/&lt;|&#60|\[[^\]]*<[^\]]*\]|^\/?<\/?g?\s/.test(text)) return "replaces brackets";
  return /^\/?'\/?g? (?:''|\\+')/.test(text) ? "doubles quotes" : "replaces";
}

export function cleaningBy(names: readonly string[], { cleaners }: Dialect): string[] {
  return Object.entries(cleaners).flatMap(([what, pattern]) =>
    names.some((name) => pattern.test(name)) ? `cleans ${what}` : [],
  );
}

/** What a function's name says that it does. Escaping by hand is too varied to recognise from the code. */
export function promiseOf(name: string): string[] {
  return /(?<!un)escap|saniti[sz]|clean|purif|(?<!un)quote|(?<!un)safe|secure|(?<!in)valid|slug|hash|digest/i.test(name)
    ? ["named like a cleaner"]
    : [];
}

/** An unknown function can give anything for a constant. A constant's own method, or a change of encoding, cannot. */
export function keepsConstants(name: string, receiver: Value, values: readonly Value[]): boolean {
  return values.every(isFixed) && (isFixed(receiver) || (values.length > 0 && CONVERTS.test(name.toLowerCase())));
}

/** A function that is not known passes on whatever it is given, and says so in a mark. */
export function callLibrary({ name: spelled, names, receiver, args }: LibraryCall, dialect: Dialect): Effect {
  const name = spelled.toLowerCase();
  const values = args.map(({ value }) => value);
  const cleaning = args.some(({ key, value }) => key === "type" && value.names.includes("int"))
    ? ["cleans number"]
    : cleaningBy(names, dialect);
  if (cleaning.length) return { result: derived([receiver, ...values], ...cleaning) };
  if (names.some((known) => LISTS.test(known.toLowerCase())))
    return { result: values.length === 1 && values[0].entries ? values[0] : listOf(values) };
  const isStatic = /^(?:Paths?|File|requests|axios|https?)\./.test(names[0] ?? "") && name === "get";
  const effect = isStatic ? null : onCollection(name, receiver, values);
  if (effect) return effect;
  if (name === "length" && typeof receiver.constant === "string")
    return { result: constantValue(receiver.constant.length) };

  const all = [receiver, ...values];
  if (REPLACES.test(name)) return { result: derived(all, removalBy(all.filter((value) => !allFlows(value).length))) };
  const marks = [
    ...(RESOLVES.test(name) ? ["resolved"] : []),
    ...(PARTS.test(name) ? ["part"] : []),
    ...(FORMATS.test(name) && !names.some((known) => /^(?:requests|axios|https?)\./.test(known)) ? ["joined"] : []),
  ];
  if (marks.includes("joined"))
    return {
      result: concatenated(
        receiver.text || allFlows(receiver).length || /Path/.test(receiver.names[1] ?? "") ? all : values,
        ...marks,
      ),
    };
  if (marks.length || KEEPS.test(name) || /^[A-Z]\w*(?:Reader|Stream|Builder|Buffer|Decoder)$/.test(spelled))
    return { result: derived(all, ...marks) };
  // A getter reads a part of its receiver.
  if (/^get[A-Z_]/.test(spelled) && !values.length)
    return { result: entryOf(receiver, spelled.slice(3).toLowerCase()) };
  if (/^set[A-Z]/.test(spelled))
    return {
      result: UNKNOWN,
      receiver: withEntry(receiver, spelled.slice(3).toLowerCase(), { ...derived(values), names: [spelled] }),
    };
  return {
    result: derived(all, `through ${spelled}`, ...promiseOf(spelled)),
    ...(/^allow/.test(name) && { receiver: withEntry(receiver, spelled, UNKNOWN) }),
  };
}
