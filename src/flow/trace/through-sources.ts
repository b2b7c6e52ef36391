import type { Linker } from "../link/linker.js";
import type { Operand, Path, Site } from "../link/site.js";
import type { SourceRow } from "../models/schema.js";
import type { FlawClass } from "../models/vocabulary.js";
import { Op, type Value } from "../summarise/summary.js";
import { classSetOf } from "./class-sets.js";
import {
  AS_SERVED,
  CHECKED,
  type Facts,
  GUESSED_CALL,
  lacking,
  NO_FACTS,
  NO_ROOT,
  NO_SLASH,
  SHARED_FIELD,
} from "./facts.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { factsOfRouteVariable } from "./route-patterns.js";
import { factsOfAddress } from "./urls.js";

/** For the row of a source or of an entry point. */
export function factsOfInput({ without = "", guessed }: Pick<SourceRow, "without" | "guessed">): Facts {
  return lacking((character) => without.includes(character)) | (guessed ? GUESSED_CALL : NO_FACTS);
}

/** For the part at `path` of what a page has from its own server. */
export function factsInPage({ ofPage }: Pick<SourceRow, "ofPage">, path: Path, flawClass: FlawClass): Facts {
  if (flawClass !== "xss") return NO_FACTS;
  if (ofPage === "element") return NO_ROOT;
  return ofPage === "answer" && !path.length ? AS_SERVED : NO_FACTS;
}

/** For a source that gives the variables of a route: by a constant argument, or as its fields. */
function factsOfRoute(linker: Linker, site: Site, rows: readonly SourceRow[], path: Path): Facts {
  if (!rows.some(({ routeVariables }) => routeVariables)) return NO_FACTS;
  const name = site.positional.map((arg) => linker.contents.constantOf(arg)).find(Boolean) ?? path[0];
  const handler = linker.graph
    .functionsAround(site.value)
    .find((fn) => linker.entryRowsOf(fn).length || linker.calls.passedTo.has(fn));
  // Another handler may call it, with a route of its own.
  return handler && name && !linker.calls.callers.has(handler) ? factsOfRouteVariable(linker, handler, name) : NO_FACTS;
}

/** A function that compares who has sent a message may take it only from those that it trusts. */
function factsOfSender(linker: Linker, site: Site, rows: readonly SourceRow[]): Facts {
  const { graph } = linker;
  const fields = rows.flatMap(({ sender = [] }) => sender);
  const message = graph.original(site.receiver);
  if (!fields.length || graph.op(message) !== Op.Parameter) return NO_FACTS;
  const isSender = (value: Value) =>
    graph.op(value) === Op.Field &&
    fields.includes(graph.text(value)) &&
    graph.original(graph.input(value, 0)) === message;
  const fn = graph.ownerOf(message);
  for (let value = fn; value <= graph.lastValueOf(fn); value++) {
    const isTest = graph.op(value) === Op.Operation || linker.rowsOf(linker.siteOf(value), "guards").length > 0;
    if (isTest && graph.inputs(value).some(isSender)) return CHECKED;
  }
  return NO_FACTS;
}

/** The part at `path` of what a source gives, as `value`. What was stored may have come from a request before. */
export function throughSource(
  { linker, storage, throughStorage }: TraceSetting,
  site: Site,
  row: SourceRow,
  { value, path }: Operand,
  inflow: Inflow,
): void {
  // Another row for the same symbol may say more of it.
  const rows = linker.rowsOf(site, "sources");
  const exempt = classSetOf(rows.flatMap(({ notFor = [] }) => notFor));
  const limited = rows.flatMap(({ doubtFor = [] }) => doubtFor);
  // What a folder holds lies inside it.
  const common =
    (row.listing ? NO_SLASH : NO_FACTS) |
    factsOfInput(row) |
    factsOfRoute(linker, site, rows, path) |
    factsOfSender(linker, site, rows);
  const facts = (flawClass: FlawClass) =>
    common |
    factsInPage(row, path, flawClass) |
    factsOfAddress(linker, flawClass, site, rows, path) |
    (limited.includes(flawClass) ? CHECKED : NO_FACTS);
  inflow.only(~exempt).fromSource(row.trust, value, facts);
  if (exempt) inflow.only(exempt).fromSource("local", value, facts);
  if (row.trust !== "stored" || !throughStorage) return;
  const { sure, doubtful } = storage.seenBy(site, path, /^\d+$/.test(row.at) ? row.at : undefined);
  const trail = { value, role: "loaded" } as const;
  inflow.only(throughStorage).fromStorage(sure, { facts: NO_FACTS, trail });
  inflow.only(throughStorage).fromStorage(doubtful, { facts: SHARED_FIELD, trail });
}
