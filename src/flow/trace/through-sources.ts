import type { Operand, Site } from "../link/site.js";
import type { SourceRow } from "../models/schema.js";
import { CHECKED, type Facts, GUESSED_CALL, lacking, NO_FACTS, NO_SLASH, SHARED_FIELD } from "./facts.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { factsOfAddress } from "./urls.js";

/** For the row of a source or of an entry point. */
export function factsOfInput({ without = "", guessed }: Pick<SourceRow, "without" | "guessed">): Facts {
  return lacking((character) => without.includes(character)) | (guessed ? GUESSED_CALL : NO_FACTS);
}

/** The part at `path` of what a source gives, as `value`. What was stored may have come from a request before. */
export function throughSource(
  { linker, flawClass, storage }: TraceSetting,
  site: Site,
  row: SourceRow,
  { value, path }: Operand,
  inflow: Inflow,
): void {
  // Another row for the same symbol may say more of it.
  const rows = linker.rowsOf(site, "sources");
  const isExempt = rows.some(({ notFor }) => notFor?.includes(flawClass));
  // What a folder holds lies inside it.
  const facts =
    (row.listing ? NO_SLASH : NO_FACTS) | factsOfInput(row) | factsOfAddress(linker, flawClass, site, rows, path);
  const isLimited = rows.some(({ doubtFor }) => doubtFor?.includes(flawClass));
  inflow.fromSource(isExempt ? "local" : row.trust, value, facts | (isLimited ? CHECKED : NO_FACTS));
  if (row.trust !== "stored" || !storage) return;
  const { sure, doubtful } = storage.seenBy(site, path, /^\d+$/.test(row.at) ? row.at : undefined);
  const trail = { value, role: "loaded" } as const;
  inflow.fromStorage(sure, { facts: NO_FACTS, trail });
  inflow.fromStorage(doubtful, { facts: SHARED_FIELD, trail });
}
