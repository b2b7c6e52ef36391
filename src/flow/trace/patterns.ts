import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { type Facts, lacking, NO_DOTS, NO_FACTS } from "./facts.js";

// The scanned code's regular expressions are read, and never run.

const POSIX_CLASSES: Record<string, string> = {
  Alnum: "\\w",
  Alpha: "\\w",
  Digit: "\\d",
  XDigit: "\\d",
  L: "\\w",
  N: "\\d",
};
const ESCAPES = { digit: /\d/, space: /\s/, word: /\w/ };

/** Other languages' spellings, in JavaScript's. */
function translated(source: string): string {
  return source
    .replace(/^\(\?[a-zA-Z]+\)/, "")
    .replace(/\\(.)(?:\{(\w+)\})?/g, (all, letter, name) => {
      if (letter === "p") return POSIX_CLASSES[name] ?? ".";
      return { A: "^", Z: "$", z: "$" }[letter as string] ?? all;
    })
    .replace(/\(\?P</g, "(?<")
    .replace(/\(\?>/g, "(?:")
    .replace(/(?<!\\)([*+?}])\+/g, "$1");
}

function canMatch(node: AST.Node, character: string): boolean {
  switch (node.type) {
    case "Character":
      return node.value === character.charCodeAt(0);
    case "CharacterClassRange":
      return node.min.value <= character.charCodeAt(0) && character.charCodeAt(0) <= node.max.value;
    case "CharacterClass":
      return node.elements.some((element) => canMatch(element, character)) !== node.negate;
    case "CharacterSet":
      return node.kind === "any" || node.kind === "property" || ESCAPES[node.kind].test(character) !== node.negate;
    case "Pattern":
    case "Group":
    case "CapturingGroup":
      return node.alternatives.some((alternative) => canMatch(alternative, character));
    case "Alternative":
      return node.elements.some((element) => canMatch(element, character));
    case "Quantifier":
      return canMatch(node.element, character);
    default:
      return false;
  }
}

/** Whether the character alone is a match, wherever it stands. */
function alwaysFinds(node: AST.Node, character: string): boolean {
  switch (node.type) {
    case "Pattern":
    case "Group":
    case "CapturingGroup":
      return node.alternatives.some((alternative) => alwaysFinds(alternative, character));
    case "Alternative": {
      const needed = node.elements.filter((element) => element.type !== "Quantifier" || element.min > 0);
      return needed.length === 1 && alwaysFinds(needed[0], character);
    }
    case "Quantifier":
      return node.min <= 1 && alwaysFinds(node.element, character);
    default:
      return canMatch(node, character);
  }
}

function isAnchored(node: AST.Node, kind: "start" | "end"): boolean {
  if (node.type === "Assertion") return node.kind === kind;
  if (!("alternatives" in node)) return false;
  return node.alternatives.every(
    ({ elements }) => elements.length && isAnchored(elements.at(kind === "start" ? 0 : -1) as AST.Node, kind),
  );
}

/** Whether it must match a character, and none that a browser reads as a slash or drops. */
function beginsAName(node: AST.Node | undefined): boolean {
  const first = node?.type === "Quantifier" && node.min > 0 ? node.element : node;
  const isOneCharacter = first?.type === "CharacterClass" || first?.type === "CharacterSet";
  return isOneCharacter && ![..."/\\\t\n\r"].some((character) => canMatch(first, character));
}

export class Pattern {
  private constructor(
    private readonly tree: AST.Pattern,
    private readonly flags: string,
  ) {}

  /** Undefined for one that cannot be read. */
  static parse(source: string, flags = ""): Pattern | undefined {
    try {
      return new Pattern(new RegExpParser().parsePattern(translated(source)), flags);
    } catch {
      return undefined;
    }
  }

  get isGlobal(): boolean {
    return this.flags.includes("g");
  }

  get mentionsDots(): boolean {
    return /\\\.\\\.|\\\.\{2|\[\.\]\[\.\]/.test(this.tree.raw);
  }

  /** Whether it looks for a dot before a slash, as `../` and `./` have. */
  get mentionsDotAndSlash(): boolean {
    return /\\\.\\?\//.test(this.tree.raw);
  }

  /** Its capturing groups, in order. */
  get groups(): { name: string | null; source: string }[] {
    const groups: AST.CapturingGroup[] = [];
    visitRegExpAST(this.tree, { onCapturingGroupEnter: (group) => groups.push(group) });
    return groups.map(({ name, raw }) => ({ name, source: raw }));
  }

  isAnchoredAt(kind: "start" | "end"): boolean {
    return !this.flags.includes("m") && isAnchored(this.tree, kind);
  }

  /** For each alternative, the plain characters that it begins with. */
  get beginnings(): string[] {
    return this.tree.alternatives.map(({ elements }) => {
      const matching = elements.filter(({ type }) => type !== "Assertion");
      // An optional letter, as in "https?", changes nothing of where a URL leads.
      const needed = matching.filter((one) => !/^[a-z]\?$/i.test(one.raw));
      const end = needed.findIndex(({ type }) => type !== "Character");
      const characters = needed.slice(0, end < 0 ? undefined : end) as AST.Character[];
      const written = characters.map(({ value }) => String.fromCodePoint(value)).join("");
      // Any letter stands for the start of a name, after which a slash can no longer begin a host.
      return written === "/" && beginsAName(needed[end]) ? "/a" : written;
    });
  }

  /** What a text lacks if the pattern matches all of it. */
  get ifWholeMatches(): Facts {
    return lacking((character) => !canMatch(this.tree, character));
  }

  /** What a text lacks if the pattern matches nowhere in it. */
  get ifNotFound(): Facts {
    // One that looks for "../" alone lets "..\" through.
    const isOfAnySeparator =
      canMatch(this.tree, "\\") ||
      this.tree.alternatives.some(({ raw }) => /^\(?(?:\\\.){2}\)?$|^\\\.\{2,?\}$/.test(raw));
    const hasDots = this.mentionsDots && isOfAnySeparator && !this.isAnchoredAt("start");
    return lacking((character) => alwaysFinds(this.tree, character)) | (hasDots ? NO_DOTS : NO_FACTS);
  }

  /** What a text lacks once every match is gone. Removing one `..` may bring two dots together. */
  get ifRemoved(): Facts {
    // An alternative that matches the empty text leaves the later ones untried.
    const canBeEmpty = ({ elements }: AST.Alternative) =>
      elements.every((one) => one.type === "Quantifier" && !one.min);
    if (this.tree.alternatives.slice(0, -1).some(canBeEmpty)) return NO_FACTS;
    return lacking((character) => alwaysFinds(this.tree, character));
  }
}
