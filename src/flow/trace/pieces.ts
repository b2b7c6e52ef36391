import type { Linker } from "../link/linker.js";
import type { Path, Site } from "../link/site.js";
import type { PropagatorRow } from "../models/schema.js";
import type { FlawClass } from "../models/vocabulary.js";
import { NONE, Op, RECEIVER, type Value } from "../summarise/summary.js";
import { withoutStep } from "./extensions.js";

// A piece of a text may be too small to do harm. That is no proof: pieces can be joined again, and `..` is short.

const MAX_SHORT = 5;
const MAKES_LIST = /(?:split|lines|list|all|filter|map|sorted|keys|values)$/i;

function isSmall({ graph }: Linker, value: Value | undefined): boolean {
  return value !== undefined && graph.op(value) === Op.Literal && Math.abs(Number(graph.text(value))) <= MAX_SHORT;
}

/** As `-4` and `text.length - 4` are. */
function isNearTheEnd(linker: Linker, start: Value): boolean {
  const { graph } = linker;
  if (graph.op(start) === Op.Literal) return graph.text(start).startsWith("-") && isSmall(linker, start);
  if (graph.op(start) !== Op.Operation || graph.text(start) !== "-") return false;
  const [first, second] = graph.inputs(start);
  if (second === undefined) return isSmall(linker, first);
  return /len(?:gth)?$/i.test(linker.siteOf(graph.original(first)).name) && isSmall(linker, second);
}

/** A few items of a list are as harmful as all of them. */
function isList(linker: Linker, given: Value): boolean {
  const value = linker.graph.original(given);
  return linker.graph.op(value) === Op.List || MAKES_LIST.test(linker.siteOf(value).name);
}

/** The calls that a position may have come from. */
export function searchesBehind(linker: Linker, position: Value): Site[] {
  const { graph } = linker;
  return graph.alternatives(graph.original(position)).map((one) => linker.siteOf(graph.original(one)));
}

/** Whether a position may be where a search for the last slash has ended. */
export function isLastSlash(linker: Linker, position: Value): boolean {
  return searchesBehind(linker, position).some((search) => {
    const row = linker.rowsOf(search, "guards").find(({ last }) => last);
    return row !== undefined && holdsSlash(linker, search, row.other);
  });
}

function holdsSlash(linker: Linker, site: Site, place: string): boolean {
  return linker.operandsAt(site, place).some(({ value }) => linker.contents.constantOf(value) === "/");
}

/** Whether the part at `path` of a call's result is a few characters, or for a file's path one name. */
export function isSmallPiece(
  linker: Linker,
  site: Site,
  row: PropagatorRow,
  path: Path,
  flawClass: FlawClass,
): boolean {
  // A further argument would limit the number of pieces, and leave slashes in the last.
  if (row.separator)
    return (
      site.args.length === (row.from.includes(RECEIVER) ? 1 : 2) &&
      flawClass === "path" &&
      /^-?\d/.test(path[0] ?? "") &&
      holdsSlash(linker, site, row.separator)
    );
  const start = row.start ? (linker.operandsAt(site, row.start)[0]?.value ?? NONE) : NONE;
  if (start === NONE || path.length || isList(linker, site.receiver)) return false;
  const end = site.positional[site.positional.indexOf(start) + 1];
  if (isNearTheEnd(linker, linker.graph.original(start))) return true;
  if (end !== undefined) return isSmall(linker, start) && isSmall(linker, end) && Number(linker.graph.text(end)) > 0;
  return flawClass === "path" && isLastSlash(linker, withoutStep(linker, start));
}
