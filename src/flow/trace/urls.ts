import { HOLE } from "../link/contents.js";
import type { Linker } from "../link/linker.js";
import type { Path, Site } from "../link/site.js";
import type { PropagatorRow, SourceRow } from "../models/schema.js";
import type { FlawClass } from "../models/vocabulary.js";
import { classesWhere } from "./class-sets.js";
import {
  AFTER_BASE,
  BUILT,
  CUT,
  type Facts,
  IN_HOST,
  NO_FACTS,
  NO_ROOT,
  NO_SLASH,
  OWN_ADDRESS,
  ROOTED,
  SAFE,
  UNFORGEABLE,
} from "./facts.js";

// Who chooses the host that a URL leads to.

/** Schemes, and what stands before the URL in a header, such as "Location: " or "0; url=". */
const LEAD_IN = /^\s*(?:[a-z][\w+-]*:\s*|\d+;\s*url=['"]?|\$\{\}:?(?=\/\/)){0,4}/i;

/** The parts of a URL after its host, and the parts of a request that are no part of its URL. */
const BESIDE_THE_HOST =
  /^(?:(?:raw_?)?(?:path|query|fragment)|pathname|search|searchParams|params|qs|hash|port|body|data|json|form|formData|headers?|cookies|method|auth)$/i;

const CHOOSES_THE_HOST = /ur[li]|host|href|origin|proxy|target|\*/i;

// The names of headers and of CGI's variables.
const HOLDS_HEADERS = /header|^meta$|^environ$|_server$|^serverVariables$/i;
const OWN_HOST = /^(?:http_)?(?:x.forwarded.)?(?:host|proto)$|^server_(?:name|port)$|^:authority$/i;
const OWN_PATH = /^(?:request_uri|script_name|path_info|php_self|:path)$/i;
const CHOSEN_BY_PAGE = /referr?er|query|ur[li]|path|argv|accept|content.(?:type|language|disposition)|^\d/i;

export function isOfUrls(flawClass: FlawClass): boolean {
  return flawClass === "ssrf" || flawClass === "redirect";
}

export const URL_CLASSES = classesWhere(isOfUrls);

/** For data that follows this text in a URL. */
export function factsAfter(before: string): Facts {
  if (!before) return NO_FACTS;
  const rest = before.replace(LEAD_IN, "");
  if (!rest) return BUILT;
  // A second slash would begin a host.
  if (rest === "/") return BUILT | ROOTED | IN_HOST;
  const host = rest.replace(/^\/\//, "");
  if (/[/?#]/.test(host)) return BUILT | SAFE;
  if (!host || host.endsWith("@")) return BUILT | IN_HOST;
  // A base that is not written out may or may not end in a slash.
  const isInHost = host !== rest && !host.includes(HOLE);
  return BUILT | AFTER_BASE | (isInHost ? IN_HOST : NO_FACTS);
}

/** Whether this field of a URL or a request has no say in where it leads. One that names its URL is led by no other field. */
export function isBesideTheHost(field: string, namesUrl = false): boolean {
  return !CHOOSES_THE_HOST.test(field) && (namesUrl || BESIDE_THE_HOST.test(field));
}

export function safeInUrls(flawClass: FlawClass): Facts {
  return isOfUrls(flawClass) ? SAFE : NO_FACTS;
}

/** For what a propagator makes of a URL. */
export function factsOfUrlPart(flawClass: FlawClass, effects: PropagatorRow["as"]): Facts {
  // What follows a host does not start a link.
  if (!isOfUrls(flawClass)) return flawClass === "xss" && effects.includes("tail") ? NO_ROOT : NO_FACTS;
  if (effects.includes("tail")) return SAFE;
  return (effects.includes("part") ? CUT : NO_FACTS) | (effects.includes("rooted") ? ROOTED : NO_FACTS);
}

/** For a sanitiser of other classes. What is safe in a path has no slashes, and so stays in its part of a URL. */
export function factsOfEncoding(linker: Linker, flawClass: FlawClass, site: Site): Facts {
  if (!isOfUrls(flawClass)) return NO_FACTS;
  const rows = linker.rowsOf(site, "sanitisers");
  if (rows.some(({ classes, without }) => classes.includes("path") && !without)) return NO_SLASH;
  const effects = linker.rowsOf(site, "propagators").flatMap((row) => row.as);
  return factsOfUrlPart(flawClass, effects);
}

function factsOfHeader(name: string, flawClass: FlawClass): Facts {
  if (OWN_HOST.test(name)) return OWN_ADDRESS;
  if (OWN_PATH.test(name)) return ROOTED;
  // To be sent back to the page that one came from leads nowhere new.
  if (flawClass === "redirect" && /referr?er/i.test(name)) return OWN_ADDRESS;
  return flawClass === "redirect" && !/^query_string$/i.test(name) ? UNFORGEABLE : NO_FACTS;
}

function headerRead(linker: Linker, { positional: [key] }: Site, path: Path): string {
  if (!key) return path[0] ?? "";
  // A library's constant, such as `HttpHeaders.USER_AGENT`, is named after its header.
  const name = linker.graph.text(linker.graph.original(key));
  return linker.contents.constantOf(key) ?? (linker.contents.isNamespace(key) ? name.replace(/.*\./, "") : "");
}

/** Whether it names a header whose text no other site can choose for a victim's browser. */
function isSetByBrowser(header: string): boolean {
  return /^[\w-]+$/.test(header) && !OWN_PATH.test(header) && !CHOSEN_BY_PAGE.test(header);
}

/** For the part at `path` of what a source gives. */
export function factsOfAddress(
  linker: Linker,
  flawClass: FlawClass,
  site: Site,
  rows: readonly SourceRow[],
  path: Path,
): Facts {
  const { address, encoded } = rows.find((row) => row.address) ?? {};
  if (address === "header") return flawClass === "redirect" || flawClass === "xss" ? UNFORGEABLE : NO_FACTS;
  // It cannot choose a link's scheme, and a browser encodes the brackets and quotes in it.
  if (address && flawClass === "xss") return NO_ROOT | (encoded ? UNFORGEABLE : NO_FACTS);
  if (flawClass === "xss" && HOLDS_HEADERS.test(site.name))
    return isSetByBrowser(headerRead(linker, site, path)) ? UNFORGEABLE : NO_FACTS;
  if (!isOfUrls(flawClass)) return NO_FACTS;
  if (address) return address === "whole" ? OWN_ADDRESS : ROOTED;
  if (/cookie|referr?er/i.test(site.name)) return factsOfHeader(site.name, flawClass);
  if (!HOLDS_HEADERS.test(site.name)) return NO_FACTS;
  return factsOfHeader(headerRead(linker, site, path), flawClass);
}
