import { z } from "zod";
import {
  classesMadeSafe,
  ESCAPES,
  FLAW_CLASSES,
  MARKUP_PLACES,
  MODEL_LANGUAGES,
  TEMPLATE_MODELS,
  TRUSTS,
  withName,
} from "./vocabulary.js";

// docs/models.md says what each field means.

export const MODEL_VERSION = 1;

/** A JSON schema cannot see what `preprocess` and `coerce` accept, so scripts/schemas.js reads it from here. */
export const alsoAccepts = new Map<unknown, z.ZodType>();

function accepting<T extends z.ZodType>(usual: T, schema: z.ZodType): T {
  alsoAccepts.set(usual, schema);
  return usual;
}

function oneOrMore<T extends z.ZodType>(item: T) {
  const list = z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(item).min(1));
  return accepting(list, item);
}

function isRegex(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const regex = z.string().refine(isRegex, "not a regular expression");
const symbol = z.string().regex(/^(?:\*\.)?[^\s*]+$/, "not a symbol: it has a space, or a * after its start");
const symbols = oneOrMore(symbol);
const NOT_A_PLACE = "not a place such as 0, receiver or last.shell";
const place = accepting(
  z.coerce
    .string()
    .regex(/^[\w$-]+(?:[./](?:[\w$-]+|\*))*$/, NOT_A_PLACE)
    // YAML reads a field that was left empty as null.
    .refine((text) => text !== "null", NOT_A_PLACE),
  z.number(),
);
const places = oneOrMore(place);
const flawClass = z.enum(FLAW_CLASSES);
const trust = z.enum(TRUSTS).exclude(["library", "open"]);
const flag = z.boolean().optional();
const conditions = { when: z.record(place, regex).optional(), unless: z.record(place, regex).optional() };
const row = { symbol: symbols, ...conditions };

/** What is known of outside data where it enters. */
const input = { without: z.string().optional(), guessed: flag, ofPage: z.enum(["element", "answer"]).optional() };

const source = z.strictObject({
  ...row,
  ...input,
  trust,
  at: place.default("result"),
  listing: flag,
  fields: flag,
  address: z.enum(["whole", "path", "header"]).optional(),
  encoded: flag,
  notFor: oneOrMore(flawClass).optional(),
  doubtFor: oneOrMore(flawClass).optional(),
  routeVariables: flag,
  sender: oneOrMore(z.string()).optional(),
});

const sink = z.strictObject({
  ...row,
  class: flawClass,
  at: places.default(["0"]),
  name: z.string().optional(),
  in: z.enum(MARKUP_PLACES).optional(),
  needsText: flag,
  needsSource: flag,
  ownMethods: flag,
  onlyText: flag,
  argv: flag,
  raw: flag,
  review: flag,
  itself: trust.optional(),
  note: z.string().optional(),
  formerly: flawClass.optional(),
});

const propagator = z.strictObject({
  ...row,
  from: places.default(["receiver", "arguments"]),
  to: places.default(["result"]),
  start: place.optional(),
  extension: z.int().min(0).optional(),
  separator: place.optional(),
  doubtFor: oneOrMore(flawClass).optional(),
  as: oneOrMore(
    z.enum([
      "same",
      "part",
      "folder",
      "joined",
      "path",
      "normalised",
      "relative",
      "decoded",
      "edited",
      "url",
      "host",
      "rooted",
      "tail",
    ]),
  ).default([]),
});

const container = z.strictObject({ ...row, does: z.enum(["get", "put", "add", "remove", "list", "listen", "emit"]) });

const sanitiser = z.strictObject({
  ...row,
  classes: accepting(
    z.preprocess((given) => (given === "all" ? [...FLAW_CLASSES] : given), oneOrMore(flawClass)),
    z.literal("all"),
  ).transform(classesMadeSafe),
  quotes: flag,
  html: flag,
  without: z.string().optional(),
  byDefault: z.enum(ESCAPES).optional(),
});

const render = z.strictObject({
  ...row,
  template: places.default(["0"]),
  context: places.default([]),
  as: z.string().optional(),
  otherwise: oneOrMore(z.string()).optional(),
  inherits: flag,
  escapes: z.enum(ESCAPES).optional(),
});

const variable = z.strictObject({
  ...row,
  name: place.optional(),
  as: z.string().optional(),
  value: place.optional(),
  context: places.default([]),
  fields: flag,
  everywhere: flag,
});

const escaping = z.strictObject({ ...row, engines: oneOrMore(z.string()), escapes: z.enum(ESCAPES) });

const store = z.strictObject({
  ...row,
  sql: places.default([]),
  table: place.optional(),
  record: places.default([]),
  columns: z.string().optional(),
  key: place.optional(),
  values: places.default([]),
});

const replacer = z.strictObject({
  ...row,
  subject: place.default("receiver"),
  pattern: place.default("0"),
  replacement: place.default("1"),
  regex: flag,
  once: flag,
});

const guard = z.strictObject({
  ...row,
  test: z.enum([
    "contains",
    "containsAny",
    "index",
    "equals",
    "prefix",
    "suffix",
    "inside",
    "below",
    "absolute",
    "matches",
    "starts",
    "finds",
    "plain",
    "address",
    "text",
    "list",
    "local",
    "holds",
    "never",
    "nothing",
    "validates",
  ]),
  subject: place.default("receiver"),
  other: place.default("0"),
  last: flag,
  result: z.int().min(1).default(1),
  not: flag,
  throws: flag,
});

const selectors = {
  annotated: symbols.optional(),
  classAnnotated: symbols.optional(),
  parameterAnnotated: symbols.optional(),
  extends: symbols.optional(),
  passedTo: symbols.optional(),
  named: regex.optional(),
  classNamed: regex.optional(),
  file: regex.optional(),
  parameters: regex.optional(),
};

const entryPoint = z
  .strictObject({
    ...selectors,
    ...conditions,
    ...input,
    at: places.default(["arguments"]),
    types: z.array(symbol.nullable()).optional(),
    inputs: z.union([z.enum(["all", "rest"]), z.array(z.int().min(0))]).optional(),
    trust: trust.default("remote"),
    uncalled: flag,
    except: regex.optional(),
    converted: regex.refine((source) => isRegex(withName(source, "a")), "NAME must stand where a name can").optional(),
    routeVariable: regex.optional(),
    routeGroups: flag,
    returns: z.enum([...FLAW_CLASSES, "template", "context"]).optional(),
    template: places.optional(),
    helper: flag,
    exposes: z.string().optional(),
    needsText: flag,
  })
  .refine((entry) => Object.keys(selectors).some((name) => name in entry), "an entry point needs a selector");

const boundField = z.strictObject({ annotated: symbols.optional(), extends: symbols.optional(), anywhere: flag });

const convertedField = z.strictObject({ extends: symbols, types: regex });

const example = z.strictObject({
  class: flawClass,
  flawed: z.string(),
  safe: z.string(),
  review: flag,
  file: z.string().optional(),
  files: z.record(z.string(), z.string()).optional(),
});

export const modelSchema = z.strictObject({
  version: z.literal(MODEL_VERSION),
  language: z.enum([...MODEL_LANGUAGES, TEMPLATE_MODELS]),
  library: z.string(),
  proposed: z.string().min(1).optional(),
  types: z.record(symbol, symbols).default({}),
  names: z.record(symbol, oneOrMore(z.string())).default({}),
  sources: z.array(source).default([]),
  entryPoints: z.array(entryPoint).default([]),
  boundFields: z.array(boundField).default([]),
  convertedFields: z.array(convertedField).default([]),
  commonNames: z.array(symbol).default([]),
  perRequest: z.array(symbol).default([]),
  harmless: z.array(z.string().regex(/^(?!\*$)\S+$/, "not a symbol")).default([]),
  sinks: z.array(sink).default([]),
  propagators: z.array(propagator).default([]),
  containers: z.array(container).default([]),
  sanitisers: z.array(sanitiser).default([]),
  replacers: z.array(replacer).default([]),
  guards: z.array(guard).default([]),
  renders: z.array(render).default([]),
  variables: z.array(variable).default([]),
  escaping: z.array(escaping).default([]),
  stores: z.array(store).default([]),
  examples: z.array(example).default([]),
});

export type Model = z.output<typeof modelSchema>;
export type SourceRow = z.output<typeof source>;
export type SinkRow = z.output<typeof sink>;
export type PropagatorRow = z.output<typeof propagator>;
export type ReplacerRow = z.output<typeof replacer>;
export type GuardRow = z.output<typeof guard>;
export type RenderRow = z.output<typeof render>;
export type VariableRow = z.output<typeof variable>;
export type StoreRow = z.output<typeof store>;
export type EntryPointRow = z.output<typeof entryPoint>;
export type Conditions = Pick<SourceRow, "when" | "unless">;

const fixesByLanguage = z.record(z.string(), z.string());
const fixCase = z.strictObject({
  name: z.string(),
  says: regex.optional(),
  code: regex.optional(),
  file: regex.optional(),
  signal: z.string().optional(),
  advice: z.string().optional(),
  fixes: fixesByLanguage.default({}),
});

const flawClassFacts = z.strictObject({
  cwe: z.string(),
  title: z.string(),
  severity: z.enum(["critical", "high", "medium"]),
  harm: z.string(),
  advice: z.string(),
  fixes: fixesByLanguage,
  cases: z.array(fixCase).default([]),
  looksLike: regex.optional(),
  blocklist: regex.optional(),
  clientFilter: z.strictObject({ named: regex, has: regex }).optional(),
  weakValidator: z.strictObject({ named: regex, has: regex, lacks: regex.optional(), note: z.string() }).optional(),
  weakAllowlist: z
    .strictObject({ named: regex, unlessNamed: regex, has: regex, beside: regex, note: z.string() })
    .optional(),
  builtText: z.array(z.enum(TRUSTS)).default([]),
  sources: z.partialRecord(z.enum(TRUSTS), z.enum(["always", "built", "direct", "checked"])),
  notFromApplications: flag,
  listsCallers: flag,
  unknownData: flag,
  throughStorage: flag,
});

export const classesSchema = z.record(flawClass, flawClassFacts);
export type Classes = z.output<typeof classesSchema>;
export type ClassFacts = z.output<typeof flawClassFacts>;
