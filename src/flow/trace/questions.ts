import type { Path } from "../link/site.js";
import { isSamePath } from "./flow.js";
import { type Known, NOTHING_KNOWN } from "./knowledge.js";
import { FlowSet } from "./network.js";

// These bound the work for each value. Past the first two, a question is widened to more of the value.
export const MAX_PATH_LENGTH = 3;
const MAX_DEEP_QUESTIONS = 8;
const MAX_QUESTIONS = 200;

export interface Limits {
  /** Whether all that is asked now lies behind a doubtful step. */
  isInDoubt: boolean;
  /** Whether so much work has been done that no more fields of objects are followed. */
  isSpent(): boolean;
  /** The answer to the questions that are past a limit. */
  unknown: FlowSet;
}

function isSameKnown(a: Known, b: Known): boolean {
  if (a === b) return true;
  if (a.size !== b.size) return false;
  for (const [identity, facts] of a) if (b.get(identity) !== facts) return false;
  return true;
}

/** Where does this part of the subject come from, given what the guards say? */
export class Question<Subject> extends FlowSet {
  constructor(
    readonly subject: Subject,
    readonly path: Path,
    readonly known: Known,
    private readonly answerer: (question: Question<Subject>) => void,
  ) {
    super(path.length, true);
  }

  override answer(): void {
    this.answerer(this);
  }
}

/** Each question is answered once, when it is first demanded. */
export class Questions<Subject> {
  readonly #asked = new Map<Subject, Question<Subject>[]>();
  /** The first subject whose fields were not followed, since the work was spent. */
  refused?: Subject;

  constructor(
    private readonly limits: Limits,
    private readonly answerer: (question: Question<Subject>) => void,
  ) {}

  get subjects(): Iterable<Subject> {
    return this.#asked.keys();
  }

  about(subject: Subject): readonly Question<Subject>[] {
    return this.#asked.get(subject) ?? [];
  }

  ask(subject: Subject, path: Path, known: Known = NOTHING_KNOWN): FlowSet {
    const asked = this.#asked.get(subject);
    if (asked) for (const one of asked) if (isSamePath(one.path, path) && isSameKnown(one.known, known)) return one;
    const count = asked?.length ?? 0;
    const { isInDoubt, unknown } = this.limits;
    if (path.length && this.limits.isSpent()) {
      this.refused ??= subject;
      return unknown;
    }
    if (isInDoubt && count >= (path.length > 1 ? 1 : MAX_DEEP_QUESTIONS)) return unknown;
    if (count >= MAX_QUESTIONS && (path.length || known.size)) return this.ask(subject, []);
    const length = count >= MAX_DEEP_QUESTIONS ? 1 : MAX_PATH_LENGTH;
    if (path.length > length) return this.ask(subject, path.slice(0, length), known);
    const question = new Question(subject, path, known, this.answerer);
    if (asked) asked.push(question);
    else this.#asked.set(subject, [question]);
    return question;
  }
}
