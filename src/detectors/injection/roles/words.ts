import type { Signature } from "../../../flow/trace/signature.js";
import { wordsOf } from "../../../system/words.js";
import { isAssignment } from "./questions.js";
import { hasTopic, stemOf } from "./topics.js";

/** Scanned code chooses its names, and features are pairs of words. */
const MAX_WORDS = 6;
const MAX_RUN_TOGETHER = 20;
const MIN_PART = 3;
/** Letters that may be left over at an end, as in `fopen` and `execv`. */
const MAX_LEFT_OVER = 2;
/** Endings that make a variant of a call, and leave its role as it is. */
const VARIANTS = new Set(["async", "sync", "context", "quietly", "x"]);
/** Members that stand for their module or type itself, as in `mkdirp.sync`. */
const STAND_INS = new Set(["sync", "default", "new"]);
/** The kinds of clue that tell the shape of the code, and hold no word of it. */
const FORMS = ["form", "holder", "count", "first"];

/** A signature's names and clues, in words without a plural's ending. */
export interface Words {
  member: string[];
  owner: string[];
  library: string[];
  keyword: string[];
  receiver: string[];
  /** What the argument is called: its keyword, or else the name of what is passed. */
  given: string[];
  /** The names of what the argument is made from, the text that is written out in it, and that text's marks. */
  parts: string[];
  text: string[];
  marks: string[];
  forms: string[];
}

function isKnown(word: string): boolean {
  return word.length >= MIN_PART && hasTopic(stemOf(word));
}

/** The known words that a word is wholly made of, if there are such. */
function partsOf(word: string): string[] | undefined {
  if (isKnown(word)) return [word];
  for (let cut = word.length - MIN_PART; cut >= MIN_PART; cut--) {
    const rest = isKnown(word.slice(0, cut)) && partsOf(word.slice(cut));
    if (rest) return [word.slice(0, cut), ...rest];
  }
  return undefined;
}

/** Parts words that are run together, as in `listdir`. */
function split(word: string): string[] {
  if (hasTopic(stemOf(word)) || word.length > MAX_RUN_TOGETHER) return [word];
  for (let over = 0; over <= MAX_LEFT_OVER && word.length - over > MIN_PART; over++) {
    const parts = partsOf(word.slice(over)) ?? partsOf(word.slice(0, word.length - over));
    if (parts) return parts;
  }
  return [word];
}

function stemsOf(name: string): string[] {
  return wordsOf(name).slice(-MAX_WORDS).flatMap(split).slice(-MAX_WORDS).map(stemOf);
}

export function lastPartOf(library: string): string {
  return library.slice(Math.max(library.lastIndexOf("."), library.lastIndexOf("/")) + 1);
}

function stemsOfMember(name: string, owner: string[]): string[] {
  const stems = stemsOf(name);
  while (stems.length > 1 && VARIANTS.has(stems[stems.length - 1])) stems.pop();
  return owner.length && STAND_INS.has(stems.join(" ")) ? owner : stems;
}

export function wordsIn(signature: Signature): Words {
  const { library, owner, member, argument = "", clues = [] } = signature;
  const cluesOf = (kind: string) => clues.filter((clue) => clue.startsWith(`${kind}:`));
  const told = (kind: string) => cluesOf(kind).map((clue) => clue.slice(kind.length + 1));
  // A module is to its functions what a type is to its methods.
  const ownerStems = stemsOf(owner || lastPartOf(library));
  const keyword = isAssignment(signature) ? [] : stemsOf(argument);
  return {
    member: stemsOfMember(member, ownerStems),
    owner: ownerStems,
    library: stemsOf(library),
    keyword,
    // An import only repeats the library's name.
    receiver: clues.includes("holder:Import") ? [] : told("receiver").flatMap(stemsOf),
    given: keyword.length ? keyword : told("name").flatMap(stemsOf),
    parts: told("part").flatMap(stemsOf),
    text: told("text").map(stemOf),
    marks: told("mark"),
    forms: [...FORMS.flatMap(cluesOf), ...(clues.length && !library ? ["no library"] : [])],
  };
}
