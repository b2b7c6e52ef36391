import { remembered } from "../../system/collections.js";
import { HOLE } from "../link/contents.js";
import type { Linker } from "../link/linker.js";
import type { Site } from "../link/site.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { CHECKED, type Facts, NO_FACTS, ROOTED, SAFE } from "./facts.js";
import { both, type Knowledge, NOTHING_KNOWN } from "./knowledge.js";
import { factsAfter } from "./urls.js";

const MAX_EXAMINED = 40;
const MAX_CONVERSIONS = 4;
const MADE_OF_INPUTS = new Set([Op.Field, Op.Element, Op.Operation, Op.Logical, Op.Phi, Op.Concat]);
/** Text that is looked for to tell where a URL leads: a host's name or address, or what comes before one. */
const NAMES_A_HOST = /\/\/|\\|^[:@]$|^(?:https?|file):?$|localhost|\d\.\d|\w\.[a-z]{2}/i;

/** What a test shows of where a URL leads. */
export class UrlTests {
  readonly #urlsWithHost = remembered((value: Value) => this.#findUrlsWithHost(value, 0));
  readonly #urlsExaminedBy = remembered((condition: Value) => this.#urlsBehind(condition));

  constructor(
    private readonly linker: Linker,
    private readonly about: (subject: Value, facts: Facts) => Knowledge,
  ) {}

  /** The URLs that this value is the host of, be it in lower case or trimmed. */
  #findUrlsWithHost(value: Value, depth: number): Value[] {
    const { linker } = this;
    const site = linker.siteOf(linker.graph.original(value));
    const rows = depth > MAX_CONVERSIONS ? [] : linker.rowsOf(site, "propagators");
    return rows.flatMap((row) => {
      const inputs = linker.contents.partsOf(site, row.from).map((operand) => operand.value);
      if (row.as.includes("host")) return inputs;
      return row.as.length ? [] : inputs.flatMap((input) => this.#findUrlsWithHost(input, depth + 1));
    });
  }

  #aboutAll(urls: readonly Value[], facts: Facts): Knowledge {
    return urls.map((url) => this.about(url, facts)).reduce(both, NOTHING_KNOWN);
  }

  /** Each text that a value may be, or that a list of them holds. */
  #textsOf(value: Value): string[] {
    const { contents } = this.linker;
    const items = contents.definitionsOf(value).flatMap((one) => contents.itemsOf(one) ?? [one]);
    return items.length ? items.map((item) => contents.textOf(item)) : [HOLE];
  }

  /** Whether it is this site's own host, or is read from its own address. */
  #isOwnAddress(value: Value): boolean {
    const { linker } = this;
    const siteOf = (one: Value) => linker.siteOf(linker.graph.original(one));
    const isOwn = (site: Site) =>
      linker.rowsOf(site, "sources").some(({ address }) => address === "whole") ||
      linker.rowsOf(site, "sanitisers").some(({ classes }) => classes.includes("redirect"));
    const parsed = this.#urlsWithHost(value).map(siteOf);
    const texts = parsed.flatMap(({ positional }) => positional.slice(0, 1)).map(siteOf);
    return [siteOf(value), ...parsed, ...texts].some(isOwn);
  }

  /** A condition that looks at a URL's host in any way is a check, though it may be a list of forbidden hosts. */
  examined(condition: Value): Knowledge {
    return this.#aboutAll(this.#urlsExaminedBy(condition), CHECKED);
  }

  #urlsBehind(condition: Value): Value[] {
    const { graph } = this.linker;
    const values = new Set([condition]);
    const urls: Value[] = [];
    for (const value of values) {
      if (values.size > MAX_EXAMINED) break;
      const original = graph.original(value);
      const site = this.linker.siteOf(original);
      if (site.hasRows) urls.push(...this.#urlsWithHost(original));
      const isMade = MADE_OF_INPUTS.has(graph.op(original));
      const inputs = site.isCall ? [site.receiver, ...site.args] : isMade ? graph.inputs(original) : [];
      for (const input of inputs) if (input !== NONE) values.add(input);
    }
    return urls;
  }

  /** `subject` is `allowed`, or one of them. A parser finds no host in `///host`, where a browser does. */
  isAmong(subject: Value, allowed: Value): Knowledge {
    const urls = this.#urlsWithHost(subject);
    if (!urls.length) return NOTHING_KNOWN;
    const isFixed = this.linker.contents.isFixed(allowed) && !this.#textsOf(allowed).includes("");
    return this.#aboutAll(urls, isFixed || this.#isOwnAddress(allowed) ? SAFE : CHECKED);
  }

  /** Without its dot, "example.com" is also the end of "badexample.com". */
  endsWith(subject: Value, suffix: Value): Knowledge {
    const isDomain = this.#textsOf(suffix).every((text) => /^\.[\w-]+\.\w/.test(text));
    const urls = this.#urlsWithHost(subject);
    return urls.length ? this.#aboutAll(urls, isDomain ? SAFE : CHECKED) : this.searched(subject, suffix);
  }

  startsWith(subject: Value, prefix: Value): Knowledge {
    return this.startsWithOneOf(subject, this.#textsOf(prefix));
  }

  startsWithOneOf(subject: Value, prefixes: readonly string[]): Knowledge {
    const shown = prefixes.map((prefix) => {
      // Any host at all may follow a scheme.
      if (/^(?:\w+:\/*|https?|)$/.test(prefix)) return NO_FACTS;
      const facts = factsAfter(prefix);
      return facts & SAFE ? SAFE : CHECKED | (facts & ROOTED);
    });
    const unsafe = shown.filter((facts) => facts !== SAFE);
    return this.about(subject, unsafe.length ? unsafe.reduce((a, b) => a & b) : SAFE);
  }

  /** That some text is in a URL, or is not, proves nothing. */
  searched(subject: Value, sought: Value): Knowledge {
    return this.about(subject, this.#textsOf(sought).some((text) => NAMES_A_HOST.test(text)) ? CHECKED : NO_FACTS);
  }
}
