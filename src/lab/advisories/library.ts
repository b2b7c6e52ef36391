import type { Range } from "../../detectors/components/advisory.js";
import { compareVersions, versionIn } from "../../detectors/components/versions.js";
import { unique } from "../../system/collections.js";
import { originOf } from "../dataset/origin.js";

/** What matching a record to a library needs. */
export interface LibraryNames {
  name: string;
  /** As CPE's `vendor:product`. */
  products: string[];
  aliases: string[];
  urls: string[];
  /** Its known versions, sorted. */
  releases: string[];
  /** The day of each, as 2024-03-01. Without them, fewer ranges get an end. */
  days?: Record<string, string>;
}

/** "Mbed TLS", "mbed_tls" and "mbedtls" are one name. */
export function spelled(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d+]/g, "");
}

/** Host, owner and name, from any address within a repository. */
export function repositoryKey(url: string): string {
  const repository = originOf(url)?.repository ?? "";
  return repository.toLowerCase().replace("://www.", "://").split("/").slice(2, 5).join("/");
}

/** Later releases than the known ones may have raised the first number by this much. */
const MAJORS_AHEAD = 2;
const FIRST_YEAR = 1990;

export function majorOf(version: string): number {
  return Number.parseInt(version, 10);
}

/** A library's names, and which versions can be its own. */
export class Library {
  readonly name: string;
  readonly names: string[];
  readonly products: string[];
  readonly repositories: string[];
  readonly releases: string[];
  /** The last parts of its repositories' addresses, and its names. */
  readonly #projects: Set<string>;
  readonly #days: Record<string, string>;

  constructor({ name, products, aliases, urls, releases, days = {} }: LibraryNames) {
    this.#days = days;
    this.name = name;
    this.names = unique([name, ...aliases]);
    this.products = products.map((product) => product.toLowerCase().replaceAll("\\", ""));
    this.repositories = urls.map(repositoryKey);
    this.releases = releases;
    const projects = [...this.names, ...urls.map((url) => originOf(url)?.project ?? name)];
    this.#projects = new Set(projects.map(spelled));
  }

  isCalled(name: string): boolean {
    return this.#projects.has(spelled(name));
  }

  /** When a release came out. NaN, which is neither before nor after any time, if that is not known. */
  timeOf(version: string): number {
    const release = version in this.#days ? version : this.releases.find((one) => compareVersions(one, version) === 0);
    return Date.parse(this.#days[release ?? ""]);
  }

  get hasDays(): boolean {
    return Object.keys(this.#days).length > 0;
  }

  /** The version in our spelling. Nothing for a date, a commit, a package's version, or numbers of another scheme. */
  versionOf(text = ""): string | undefined {
    const [, prefix = "", bare] = /^(?:([a-z][\w+.-]*?)[-_ ])?(?:v\.?|r)?(\d[\w.-]*)$/i.exec(text.trim()) ?? [];
    if (!bare || !(/^(?:v|ver|version|r|rel|release|)$/i.test(prefix) || this.isCalled(prefix))) return undefined;
    const version = versionIn(bare);
    if (!version || version.length !== bare.length || /^[0-9a-f]{7,}$/.test(version.replace(/^\d{8}$/, "")))
      return undefined;
    // "10.2x" is a wildcard, unless the library has letters in its versions.
    if (/\dx$/.test(version) && !this.releases.some((release) => /\d[a-z]$/.test(release))) return undefined;
    if (!this.releases.length) return version.includes(".") ? version : undefined;
    const isLike = (release: string) => {
      const [major, known] = [majorOf(version), majorOf(release)];
      if (release.includes(".") !== version.includes(".")) return false;
      if (known >= FIRST_YEAR) return String(major).length === String(known).length;
      return version.includes(".") ? major <= known + MAJORS_AHEAD : major < FIRST_YEAR;
    };
    return this.releases.some(isLike) ? version : undefined;
  }

  /** The range in our spelling. Nothing if its end does not compare. A start that does not is left out. */
  rangeOf(range: Range): Range[] {
    const stated = range.fixed ?? range.lastAffected;
    const [start, end] = [this.versionOf(range.introduced), this.versionOf(stated)];
    if (stated && !end) return [];
    const isStart =
      start && compareVersions(start, "0") > 0 && (!end || compareVersions(start, end) < (range.fixed ? 0 : 1));
    return [
      { ...(isStart && { introduced: start }), ...(end && (range.fixed ? { fixed: end } : { lastAffected: end })) },
    ];
  }
}
