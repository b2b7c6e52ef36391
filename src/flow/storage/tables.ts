import type { Linker } from "../link/linker.js";
import { codeIn } from "../link/shape.js";
import type { Site } from "../link/site.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { parseRead } from "./sql.js";

// Which table a call reads or writes. An ORM names it by a class, and code by the variables that hold its rows.

const MAX_VALUES = 24;
const ROLE = /(?:repository|repo|dao|mapper|service|model|entity|manager|store|table|collection|impl)$/;
const SAYS_NOTHING =
  /^(?:|this|self|cls|db|dbh|database|session|conn|connection|context|cursor|query|object|obj|em|pdo|sql|stmt|statement|result|row|record|data|item|instance|base|app|client|tx)$/;

export interface Tables {
  /** As `comparable` gives them. */
  names: string[];
  /** Whether SQL, a constant or a class gave them, so that a table of another name is another table. */
  isExact: boolean;
}

export const UNKNOWN_TABLES: Tables = { names: [], isExact: false };

/** The same for `user_name` and `userName`. */
export function comparable(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}

/** The same for `blog_posts`, `BlogPost` and `blogPostRepository`. */
function tableName(name: string): string {
  return comparable(name)
    .replace(ROLE, "")
    .replace(/ies$/, "y")
    .replace(/(?<=s|x|ch)es$|(?<!s)s$/, "");
}

export function tablesNamed(names: readonly string[], isExact: boolean): Tables {
  const telling = names.filter((name) => !SAYS_NOTHING.test(comparable(name))).map(tableName);
  const kept = telling.filter((name) => !SAYS_NOTHING.test(name));
  return { names: kept, isExact: isExact && kept.length > 0 };
}

/** A table may have a prefix that its class lacks. */
export function areSameTable(a: Tables, b: Tables): boolean {
  return a.names.some((one) => b.names.some((other) => one.endsWith(other) || other.endsWith(one)));
}

/** The values that a call is made on and from, as `Note` and `objects` for `Note.objects.filter(a).first()`. */
function valuesBehind(linker: Linker, starts: readonly Value[]): Value[] {
  const { graph } = linker;
  const values = new Set(starts);
  for (const value of values) {
    if (values.size > MAX_VALUES) break;
    const op = graph.op(value);
    if (op === Op.Call || op === Op.New) {
      const site = linker.siteOf(value);
      values.add(site.constructs ? graph.input(value, 0) : site.receiver);
      for (const arg of site.positional.slice(0, 2)) values.add(arg);
    } else if (op === Op.Changed) values.add(graph.input(value, 0)).add(graph.input(value, 1));
    else if (op === Op.Phi || op === Op.Cell) for (const input of graph.inputs(value)) values.add(input);
    else if ([Op.Field, Op.Typed, Op.When, Op.Element, Op.Store, Op.Update].includes(op))
      values.add(graph.input(value, 0));
  }
  values.delete(NONE);
  return [...values];
}

/** The statement whose rows a call reads. */
export function queryBehind(linker: Linker, site: Site): ReturnType<typeof parseRead> {
  const texts = valuesBehind(linker, [site.value]).map((value) => linker.contents.textOf(value));
  return texts.map(parseRead).find(Boolean);
}

/** By the classes and the names that lie behind these values. */
export function tablesBehind(linker: Linker, starts: readonly Value[]): Tables {
  const { graph } = linker;
  const values = valuesBehind(linker, starts);
  const isOwnObject = (value: Value) => graph.op(value) === Op.Parameter && graph.positionOf(value) < 0;
  const classes = values
    .filter((value) => !isOwnObject(value) || starts.includes(value))
    .flatMap((value) => codeIn(linker.shapesOf(value)).filter((shape) => graph.op(shape) === Op.Class));
  const named = values.filter((value) =>
    [Op.Field, Op.Global, Op.Typed, Op.Parameter, Op.Text].includes(graph.op(value)),
  );
  const words = named.map((value) => graph.text(value)).filter((text) => /^\$?\w{3,40}$/.test(text));
  const ofClasses = tablesNamed(
    classes.map((value) => graph.text(value)),
    true,
  );
  return { names: [...ofClasses.names, ...tablesNamed(words, false).names], isExact: ofClasses.isExact };
}
