import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { z } from "zod";
import { cvesIn } from "../../detectors/identifiers.js";
import { describeError, KenscanError } from "../../system/errors.js";
import { parseJson, validate } from "../../system/json.js";
import { readJsonValues } from "../../system/json-stream.js";
import { firstCharacter, readLines } from "../../system/lines.js";
import type { Progress } from "../../system/progress.js";
import { decodeText } from "../../system/text.js";
import type { Advisory } from "./advisory.js";
import { anchore } from "./formats/anchore.js";
import { advisoriesOfCurlList, affectedOfCurlPage } from "./formats/curl.js";
import { cve } from "./formats/cve.js";
import { eyeballvul } from "./formats/eyeballvul.js";
import { advisoryOfJulia } from "./formats/julia.js";
import { kev } from "./formats/kev.js";
import { advisoriesOfMbedTls } from "./formats/mbedtls.js";
import { advisoryOfNote } from "./formats/note.js";
import { nvd } from "./formats/nvd.js";
import { nvdLegacy } from "./formats/nvd-legacy.js";
import { osv } from "./formats/osv.js";
import { ubuntu } from "./formats/ubuntu.js";

/** Each format, after the keys that tell it from those below. */
const FORMATS: [string[], z.ZodType<Advisory>][] = [
  [["cveMetadata"], cve],
  [["cveID"], kev],
  [["_annotation", "cve"], anchore],
  [["cve", "lastModifiedDate"], nvdLegacy],
  [["candidate"], ubuntu],
  [["id", "repo_url"], eyeballvul],
  [["id", "lastModified"], nvd],
  [["id", "modified"], osv],
  [["id", "affected"], osv],
  [["id"], nvd],
];

/** Where feeds keep their records. */
const LISTS = ["vulnerabilities", "cve_items", "CVE_Items", "vulns"];

// Larger files are feeds: https://nvd.nist.gov/vuln/data-feeds, or a list of records.
const LARGEST_SINGLE_RECORD = 4 * 2 ** 20;

const CURL_LIST = /^(?:no)?vuln\.pm$/;
const JULIA_PAGE = /^JLSEC-[\d-]+\.md$/;
const MBEDTLS_PAGE = /^(?:mbedtls|polarssl)-security-advisory-.*\.md$/;

/** Nothing for JSON that is no record, such as a mirror's schema or index. */
function advisoriesOfRecord(record: unknown, where: string): Advisory[] {
  if (!record || typeof record !== "object") return [];
  const [, schema] = FORMATS.find(([keys]) => keys.every((key) => key in record)) ?? [];
  if (schema) return [validate(record, schema, where)];
  return "cve" in record ? advisoriesOfRecord(record.cve, where) : [];
}

/** Whether a file's name says that it may hold advisories. */
export function mayHoldAdvisories(path: string): boolean {
  const name = basename(path);
  return [/\.json$/i, CURL_LIST, JULIA_PAGE, MBEDTLS_PAGE].some((form) => form.test(name)) || cvesIn(name).length > 0;
}

export function advisoriesOfText(path: string, text: string): Advisory[] {
  const name = basename(path);
  if (CURL_LIST.test(name)) return advisoriesOfCurlList(text);
  if (JULIA_PAGE.test(name)) return [advisoryOfJulia(text)];
  if (MBEDTLS_PAGE.test(name)) return advisoriesOfMbedTls(name, text);
  if (!/\.json$/i.test(name)) return [{ ...advisoryOfNote(path, text), affected: affectedOfCurlPage(text) }];
  const file = parseJson(text, path) as Record<string, unknown> | null;
  const records = LISTS.map((key) => file?.[key]).find(Array.isArray) ?? [file].flat();
  return records.flatMap((record) => advisoriesOfRecord(record, path));
}

async function* advisoriesOfFile(path: string): AsyncGenerator<Advisory> {
  if (/\.jsonl(?:\.gz)?$/i.test(path)) {
    for await (const { text, line } of readLines(path))
      yield* advisoriesOfRecord(parseJson(text, `${path}:${line}`), `${path}:${line}`);
  } else if (/\.json\.gz$/i.test(path) || (/\.json$/i.test(path) && statSync(path).size > LARGEST_SINGLE_RECORD)) {
    const paths = (await firstCharacter(path)) === "[" ? ["$.*"] : LISTS.map((key) => `$.${key}.*`);
    for await (const record of readJsonValues(path, paths)) yield* advisoriesOfRecord(record, path);
  } else if (mayHoldAdvisories(path)) yield* advisoriesOfText(path, decodeText(readFileSync(path)));
}

export function filesUnder(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.name.startsWith(".") && (entry.isFile() || entry.isDirectory()))
      .flatMap(({ name }) => filesUnder(join(path, name)))
      .sort();
  } catch (error) {
    throw new KenscanError(`cannot read ${path}: ${describeError(error)}`);
  }
}

/** Each path is a file or a folder, and must hold an advisory. */
export async function* readAdvisories(paths: readonly string[], progress: Progress): AsyncGenerator<Advisory> {
  for (const path of paths) {
    let found = 0;
    for (const file of filesUnder(path)) {
      for await (const advisory of advisoriesOfFile(file)) {
        progress("Reading advisories", ++found);
        yield advisory;
      }
    }
    if (!found)
      throw new KenscanError(`${path} holds no NVD, OSV or CVE JSON 5 records in JSON, and no file named for a CVE`);
  }
}
