import type { Linker } from "../link/linker.js";
import type { Path, Site } from "../link/site.js";
import type { PropagatorRow } from "../models/schema.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { type Facts, NO_DOTS, NO_FACTS, NO_SLASH } from "./facts.js";
import { identityOf } from "./knowledge.js";

/** The position that `position + 1` follows, or else the value itself. */
export function withoutStep({ graph }: Linker, given: Value): Value {
  const value = graph.original(given);
  const isSum = graph.op(value) === Op.Concat || (graph.op(value) === Op.Operation && graph.text(value) === "+");
  const [position, step, ...others] = isSum ? graph.inputs(value) : [];
  return step !== undefined && !others.length && graph.text(step) === "1" ? graph.original(position) : value;
}

function isLastDotOf(linker: Linker, position: Value, text: Value): boolean {
  const search = linker.siteOf(position);
  const row = linker.rowsOf(search, "guards").find(({ last }) => last);
  if (!row) return false;
  const [subject, sought] = [row.subject, row.other].map((place) => linker.operandsAt(search, place)[0]?.value ?? NONE);
  return (
    // A further argument would say where the search starts.
    sought === search.positional.at(-1) &&
    linker.contents.constantOf(sought) === "." &&
    identityOf(linker, subject) === identityOf(linker, text)
  );
}

/** Whether a call cuts a text from its last dot to its end, which leaves no `..` in it. */
function cutsExtension(linker: Linker, site: Site, row: PropagatorRow): boolean {
  if (!row.start) return false;
  const [start, text] = [row.start, row.from[0]].map((place) => linker.operandsAt(site, place)[0]?.value ?? NONE);
  return start === site.positional.at(-1) && isLastDotOf(linker, withoutStep(linker, start), text);
}

/** What the part at `path` of a call's result lacks as a file's path, if it is only the extension of a name. */
export function factsOfExtension(linker: Linker, site: Site, row: PropagatorRow, path: Path): Facts {
  if (row.extension !== undefined && path[0] === String(row.extension)) return NO_SLASH;
  return cutsExtension(linker, site, row) ? NO_DOTS : NO_FACTS;
}
