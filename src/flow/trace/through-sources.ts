import type { Operand, Path, Site } from "../link/site.js";
import type { SourceRow } from "../models/schema.js";
import type { FlawClass } from "../models/vocabulary.js";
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
  const common = (row.listing ? NO_SLASH : NO_FACTS) | factsOfInput(row);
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
