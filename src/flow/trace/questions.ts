import type { Path } from "../link/site.js";
import type { Facts } from "./facts.js";
import { NOTHING_KNOWN } from "./knowledge.js";
import { FlowSet } from "./network.js";

export type Known = ReadonlyMap<string, Facts>;

// These bound the work for each value. Past the first two, a question is widened to more of the value.
export const MAX_PATH_LENGTH = 3;
const MAX_DEEP_QUESTIONS = 8;
const MAX_QUESTIONS = 200;

interface Limits {
  /** Whether all that is asked now lies behind a doubtful step. */
  isInDoubt: boolean;
  /** Whether so much work has been done that no more fields of objects are followed. */
  isSpent: () => boolean;
  unknown: FlowSet;
}

const knownKeys = new WeakMap<Known, string>();

function keyOf(path: Path, known: Known): string {
  if (!known.size) return path.join("\0");
  const key = knownKeys.get(known) ?? [...known].sort().join(" ");
  knownKeys.set(known, key);
  return `${path.join("\0")}\n${key}`;
}

/** Where does this part of the subject come from, given what the guards say? Each such question is answered once. */
export class Questions<Subject> {
  readonly #asked = new Map<Subject, Map<string, FlowSet>>();

  constructor(private readonly limits: Limits) {}

  has(subject: Subject): boolean {
    return this.#asked.has(subject);
  }

  /** The set for a question, which `answer` fills when it is first demanded. */
  ask(subject: Subject, path: Path, known: Known, answer: (set: FlowSet, path: Path, known: Known) => void): FlowSet {
    const asked = this.#asked.get(subject) ?? new Map<string, FlowSet>();
    if (!asked.size) this.#asked.set(subject, asked);
    const key = keyOf(path, known);
    const earlier = asked.get(key);
    if (earlier) return earlier;
    const { isInDoubt, unknown } = this.limits;
    if (path.length && this.limits.isSpent()) return unknown;
    if (isInDoubt && asked.size >= (path.length > 1 ? 1 : MAX_DEEP_QUESTIONS)) return unknown;
    if (asked.size >= MAX_QUESTIONS && key) return this.ask(subject, [], NOTHING_KNOWN, answer);
    const length = asked.size >= MAX_DEEP_QUESTIONS ? 1 : MAX_PATH_LENGTH;
    if (path.length > length) return this.ask(subject, path.slice(0, length), known, answer);
    const set = new FlowSet(path.length);
    asked.set(key, set);
    set.answer = () => answer(set, path, known);
    return set;
  }
}
