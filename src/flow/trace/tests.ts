import { groupBy } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import type { Site } from "../link/site.js";
import type { GuardRow } from "../models/schema.js";
import { FLAW_CLASSES, type FlawClass } from "../models/vocabulary.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { type ClassSet, classSetOf } from "./class-sets.js";
import { classesSanitisedAt, patternOf, SEPARATOR } from "./defences.js";
import {
  CHECKED,
  type Facts,
  HAS_PREFIX,
  has,
  KNOWN,
  lacking,
  NO_DOTS,
  NO_FACTS,
  NO_OPTION,
  NO_ROOT,
  NORMALISED,
  SAFE,
  UNDER_FOLDER,
} from "./facts.js";
import type { Inference } from "./inference.js";
import { both, type Knowledge, NOTHING_KNOWN } from "./knowledge.js";
import { UrlTests } from "./url-tests.js";
import { isOfUrls } from "./urls.js";

/** Tests mean the same to the classes in each of these groups. */
export const TESTED_ALIKE: readonly FlawClass[][] = [
  ...groupBy(FLAW_CLASSES, (one) => (one === "path" || one === "xss" ? one : isOfUrls(one))).values(),
];

/** What one comparison, or one call that a model names as a guard, shows of its values to one group of classes. */
export class Tests {
  readonly #classes: ClassSet;
  /** It stands for the group. */
  readonly #flawClass: FlawClass;
  /** Only for the classes that are about where a URL leads. */
  readonly #urls?: UrlTests;

  constructor(
    private readonly linker: Linker,
    private readonly inference: Inference,
    group: readonly FlawClass[],
  ) {
    this.#classes = classSetOf(group);
    this.#flawClass = group[0];
    if (isOfUrls(this.#flawClass)) this.#urls = new UrlTests(linker, (subject, facts) => this.#about(subject, facts));
  }

  /** What any condition shows by looking at a value, whichever way it comes out. */
  examined(condition: Value): Knowledge {
    if (!this.#urls) return NOTHING_KNOWN;
    this.inference.current = condition;
    return this.#urls.examined(condition);
  }

  #about(subject: Value, facts: Facts): Knowledge {
    return this.inference.about(subject, facts, this.#classes);
  }

  #isPiece(value: Value): boolean {
    const { graph } = this.linker;
    const piece = graph.original(value);
    return graph.op(piece) === Op.Element || (graph.op(piece) === Op.Field && /^[*\d]/.test(graph.text(piece)));
  }

  #equalTo(subject: Value, other: Value, holds: boolean): Knowledge {
    const { linker } = this;
    const { graph, contents } = linker;
    if (!holds) {
      // A character, or one name of a path, that has been told apart.
      const text = this.#isPiece(subject) ? contents.constantOf(other) : undefined;
      const isFirst = graph.text(graph.original(subject)) === "0";
      if (isFirst) return this.#withoutPrefix(graph.input(graph.original(subject), 0), text);
      return this.#about(subject, text === ".." ? NO_DOTS : lacking((character) => character === text));
    }
    // As in `basename(name) == name`.
    const maker = linker.siteOf(graph.original(other));
    const sanitised = this.#classes & classesSanitisedAt(linker, maker);
    return both(this.inference.about(subject, SAFE, sanitised), this.#sameAs(subject, other));
  }

  #sameAs(subject: Value, other: Value): Knowledge {
    const { graph, contents } = this.linker;
    if (this.#flawClass === "path" && this.#isFolder(subject)) return this.#about(subject, UNDER_FOLDER);
    const { effects, inputs } = this.inference.madeFrom(graph.original(subject));
    const isCommonPrefix = inputs.some((input) => graph.op(input) === Op.List);
    if (isCommonPrefix) return this.#about(subject, this.#urls ? CHECKED : HAS_PREFIX);
    if (contents.isFixed(other)) return this.#about(subject, KNOWN);
    // A helper that looks for it in a list, which its callers give.
    const list = graph.op(graph.original(other)) === Op.Element ? graph.input(graph.original(other), 0) : NONE;
    if (graph.op(graph.original(list)) === Op.Parameter)
      return this.#about(
        subject,
        contents.throughCallers(list).every((one) => contents.isFixed(one)) ? KNOWN : CHECKED,
      );
    // It is the folder itself.
    return this.#flawClass === "path" && effects.includes("normalised")
      ? this.#about(subject, UNDER_FOLDER)
      : NOTHING_KNOWN;
  }

  #isFolder(value: Value): boolean {
    return this.inference.madeFrom(this.linker.graph.original(value)).effects.includes("folder");
  }

  equality(a: Value, b: Value, holds: boolean): Knowledge {
    const ofValues = both(this.#equalTo(a, b, holds), this.#equalTo(b, a, holds));
    return holds && this.#urls ? [ofValues, this.#urls.isAmong(a, b), this.#urls.isAmong(b, a)].reduce(both) : ofValues;
  }

  containment(holder: Value, held: Value, holds: boolean): Knowledge {
    const ofText = this.#containment(holder, held, holds);
    if (!this.#urls) return ofText;
    const ofHost = holds ? this.#urls.isAmong(held, holder) : NOTHING_KNOWN;
    return [ofText, ofHost, this.#urls.searched(holder, held)].reduce(both);
  }

  #containment(holder: Value, held: Value, holds: boolean): Knowledge {
    const { contents, graph } = this.linker;
    const text = contents.constantOf(held);
    if (holds && !this.#urls && this.#isFolder(holder)) return this.#about(holder, UNDER_FOLDER);
    if (holds) return this.#about(held, contents.isFixed(holder) ? KNOWN : CHECKED);
    const [sought] = contents.definitionsOf(held);
    if (graph.op(sought ?? NONE) === Op.List) {
      const characters = graph.inputs(sought).map((item) => contents.constantOf(item));
      return this.#about(holder, lacking((character) => characters.includes(character)) || CHECKED);
    }
    if (text === undefined) {
      if (SEPARATOR.test(this.linker.descriptions.of(held)))
        return this.#about(
          holder,
          lacking((character) => character === "/"),
        );
      return contents.isFixed(held) ? this.#about(holder, CHECKED) : NOTHING_KNOWN;
    }
    if (text === "..") return this.#about(holder, NO_DOTS);
    // "../" leaves out "..\" and a last "..".
    return this.#about(holder, text.includes("..") ? CHECKED : lacking((character) => character === text));
  }

  #withoutPrefix(subject: Value, prefix: string | undefined): Knowledge {
    if (prefix === "/") return this.#about(subject, NO_ROOT);
    if (prefix === "-") return this.#about(subject, NO_OPTION);
    if (!prefix?.startsWith("..")) return NOTHING_KNOWN;
    // In a normalised path, dots can only come first.
    const { effects } = this.inference.madeFrom(this.linker.graph.original(subject));
    return this.#about(subject, effects.includes("normalised") || effects.includes("relative") ? NO_DOTS : CHECKED);
  }

  #prefix(subject: Value, prefix: Value, holds: boolean): Knowledge {
    const { contents, descriptions, graph } = this.linker;
    if (this.#urls) return holds ? this.#urls.startsWith(subject, prefix) : this.#urls.searched(subject, prefix);
    if (!holds) return this.#withoutPrefix(subject, contents.textOf(prefix).replace(/(?<=.)\$\{\}$/, ""));
    const ending = (value: Value) => (graph.op(value) === Op.Concat ? (graph.inputs(value).at(-1) as Value) : value);
    const endsInSeparator = contents.definitionsOf(prefix).some((one) => SEPARATOR.test(descriptions.of(ending(one))));
    // Such a link cannot choose its scheme.
    if (this.#flawClass === "xss" && /^(?:[/#?]|http)/.test(contents.textOf(prefix)))
      return this.#about(subject, NO_ROOT);
    const isWord = /^\w/.test(contents.textOf(prefix));
    if (this.#flawClass !== "path") return this.#about(subject, isWord ? NO_OPTION : NO_FACTS);
    return this.#about(subject, endsInSeparator ? UNDER_FOLDER : HAS_PREFIX);
  }

  #pattern(test: GuardRow["test"], subject: Value, written: Value, holds: boolean): Knowledge {
    const pattern = patternOf(this.linker, written, true);
    if (!pattern) return this.#about(subject, CHECKED);
    const fromStart = test !== "finds" || pattern.isAnchoredAt("start");
    const toEnd = test === "matches" || pattern.isAnchoredAt("end");
    if (this.#urls) {
      const lacks = holds ? (fromStart && toEnd ? pattern.ifWholeMatches : NO_FACTS) : pattern.ifNotFound;
      const begins = holds && fromStart ? this.#urls.startsWithOneOf(subject, pattern.beginnings) : NOTHING_KNOWN;
      return both(begins, this.#about(subject, CHECKED | (holds || test === "finds" ? lacks : NO_FACTS)));
    }
    if (holds)
      return fromStart && toEnd
        ? this.#about(subject, pattern.ifWholeMatches | CHECKED)
        : this.#about(subject, fromStart ? CHECKED : NO_FACTS);
    const facts = pattern.ifNotFound;
    if (!facts && !pattern.mentionsDots)
      return this.#flawClass === "path" && pattern.mentionsDotAndSlash ? this.#about(subject, CHECKED) : NOTHING_KNOWN;
    return this.#about(subject, test === "finds" ? facts | CHECKED : CHECKED);
  }

  /** Whether it asks if a normalised path begins with a folder's name, which a sibling's name may also do. */
  lacksSeparator(site: Site, row: GuardRow): boolean {
    const facts = row.test === "prefix" ? [...(this.guard(site, row, !row.not)?.values() ?? [])] : [];
    const [prefix] = this.linker.operandsAt(site, row.other);
    return (
      facts.some((one) => has(one.of(this.#flawClass), NORMALISED | HAS_PREFIX)) &&
      this.linker.contents.constantOf(prefix.value) === undefined
    );
  }

  /** For every test but `holds`, whose subject is itself a condition. */
  guard(site: Site, row: GuardRow, answer: boolean): Knowledge {
    const holds = row.not ? !answer : answer;
    this.inference.current = site.value;
    const [subject, other] = [row.subject, row.other].map(
      (place) => this.linker.operandsAt(site, place)[0]?.value ?? NONE,
    );
    switch (row.test) {
      case "contains":
      case "index":
        return this.containment(subject, other, holds);
      case "containsAny": {
        const characters = this.linker.contents.constantOf(other) ?? "";
        return holds ? NOTHING_KNOWN : this.#about(subject, lacking((one) => characters.includes(one)) || CHECKED);
      }
      case "below":
        return holds ? this.#about(subject, this.#urls ? CHECKED : NO_DOTS | NO_ROOT) : NOTHING_KNOWN;
      case "equals":
        return this.equality(subject, other, holds);
      case "prefix":
        return this.#prefix(subject, other, holds);
      case "suffix":
        return holds && this.#urls ? this.#urls.endsWith(subject, other) : NOTHING_KNOWN;
      case "local":
        if (holds && this.#flawClass === "xss") return this.#about(subject, NO_ROOT);
        return holds && this.#urls ? this.#about(subject, SAFE) : NOTHING_KNOWN;
      case "address":
        return holds && !this.#urls ? this.#about(subject, KNOWN) : NOTHING_KNOWN;
      case "inside":
        return holds
          ? this.#about(subject, this.#urls ? CHECKED : UNDER_FOLDER)
          : this.#withoutPrefix(subject, this.linker.contents.constantOf(other));
      case "absolute":
        return holds ? NOTHING_KNOWN : this.#about(subject, this.#urls ? CHECKED : NO_ROOT);
      case "matches":
      case "starts":
      case "finds":
        return this.#pattern(row.test, subject, other, holds);
      case "plain":
        return holds ? this.#about(subject, KNOWN) : NOTHING_KNOWN;
      case "text":
        // It is printed as a word such as "Array", unless its items are.
        return holds ? NOTHING_KNOWN : this.#about(subject, CHECKED);
      case "never":
        return holds ? null : NOTHING_KNOWN;
      default:
        return NOTHING_KNOWN;
    }
  }
}
