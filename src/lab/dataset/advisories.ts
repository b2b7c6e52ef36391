import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { cvesIn, cvesOf } from "../../detectors/identifiers.js";
import { unique } from "../../system/collections.js";
import { describeError, KenscanError } from "../../system/errors.js";
import { parseJson, validate } from "../../system/json.js";
import { readJsonValues } from "../../system/json-stream.js";
import { firstCharacter, readLines } from "../../system/lines.js";
import { type Progress, silent } from "../../system/progress.js";
import { decodeText } from "../../system/text.js";
import { type Advisory, advisoryOfNote, advisorySchemaFor } from "./advisory.js";
import { COMMIT_PREFIX } from "./families.js";
import type { Pair } from "./pairs.js";

// Larger files are feeds: https://nvd.nist.gov/vuln/data-feeds, or a list of records.
const LARGEST_SINGLE_RECORD = 4 * 2 ** 20;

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

async function* recordsOf(path: string): AsyncGenerator<unknown> {
  if (/\.jsonl(?:\.gz)?$/i.test(path)) {
    for await (const { text, line } of readLines(path)) yield parseJson(text, `${path}:${line}`);
  } else if (/\.gz$/i.test(path) || statSync(path).size > LARGEST_SINGLE_RECORD) {
    const isList = (await firstCharacter(path)) === "[";
    yield* readJsonValues(path, isList ? ["$.*"] : ["$.vulnerabilities.*", "$.cve_items.*", "$.vulns.*"]);
  } else {
    const file = parseJson(decodeText(readFileSync(path)), path) as Record<string, unknown> | null;
    yield* [file?.vulnerabilities ?? file?.cve_items ?? file?.vulns ?? file].flat();
  }
}

async function* advisoriesIn(path: string): AsyncGenerator<Advisory | null> {
  if (/\.jsonl?(?:\.gz)?$/i.test(path)) {
    for await (const entry of recordsOf(path)) {
      const record = (entry as { cve?: unknown } | null)?.cve ?? entry;
      if (record && typeof record === "object" && "id" in record)
        yield validate(record, advisorySchemaFor(record), path);
    }
  } else if (cvesIn(basename(path)).length) yield advisoryOfNote(path, decodeText(readFileSync(path)));
}

/** Advisories on disk, by CVE and by fix commit. */
export class Advisories {
  readonly withCommits: Advisory[] = [];
  readonly #byKey = new Map<string, Advisory[]>();

  /** Each path is a file or a folder. */
  static async read(paths: readonly string[] = [], progress: Progress = silent): Promise<Advisories> {
    const advisories = new Advisories();
    for (const path of paths) {
      let found = 0;
      for (const file of filesUnder(path)) {
        for await (const advisory of advisoriesIn(file)) {
          if (advisory) advisories.#add(advisory);
          progress("Reading advisories", ++found);
        }
      }
      if (!found)
        throw new KenscanError(`${path} holds no NVD 2.0 or OSV records in JSON, and no file named for a CVE`);
    }
    return advisories;
  }

  #add(advisory: Advisory): void {
    if (advisory.commits.length) this.withCommits.push(advisory);
    for (const key of [...advisory.cves, ...advisory.commits.map((commit) => commit.slice(0, COMMIT_PREFIX))]) {
      this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), advisory]);
    }
  }

  /** Fills in what the pair lacks, and overrules nothing. */
  complete(pair: Pair): Pair {
    const known = (pair.cve ? cvesOf(pair) : [pair.commit?.slice(0, COMMIT_PREFIX)]).flatMap(
      (key) => this.#byKey.get(key ?? "") ?? [],
    );
    const [cve = null, ...otherCves] = pair.cve ? [] : unique(known.flatMap(({ cves }) => cves));
    return {
      ...pair,
      ...(cve && { cve, ...(otherCves.length && { otherCves }) }),
      cwe: pair.cwe.length ? pair.cwe : unique(known.flatMap(({ cwe }) => cwe)),
      year: pair.year ?? known.find(({ year }) => year)?.year ?? null,
      project: pair.project ?? known.find(({ project }) => project)?.project ?? null,
    };
  }
}
