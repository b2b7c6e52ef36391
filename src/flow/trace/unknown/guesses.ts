import type { FlawClass } from "../../models/vocabulary.js";

/** What is asked about something that no model describes. */
export interface RoleQuestion {
  /** A `marker` is whatever makes a handler of a function: an annotation, a call that it is passed to, a base class. */
  kind: "call" | "marker";
  symbol: string;
  library: string;
  /** Where the symbol has no type: what the code calls the receiver. */
  receiver?: string;
  /** The position or name of an argument. Without it, the question is about what comes out. */
  argument?: string;
  /** See `cluesAt`. */
  clues?: string[];
}

/**
 * What in the code has decided a role that the names had not: the `text` that an argument is, that it goes to a
 * `response`, a handler's `route`, or that something is read from a `request`, from an `archive` or from the answer to a `query`.
 */
export type Sign = "text" | "response" | "route" | "request" | "archive" | "query";

export interface Guess {
  /** Null where the guesser abstains. */
  role: FlawClass | "source" | "neither" | null;
  suspected: FlawClass | "source";
  suspicion: number;
  zone: string;
  distance: number;
  sign?: Sign;
}

export type Guessed<T> = T & { guess: Guess };

/** A guess that a flow rests on. */
export interface GuessedRole extends Guess {
  symbol: string;
}

export function guessedRole({ question, guess }: Guessed<{ question: RoleQuestion }>): GuessedRole {
  return { symbol: question.symbol, ...guess };
}

export type Guesser = (questions: readonly RoleQuestion[]) => Promise<Guess[]>;

/** Gives each of the things its guess. Each distinct question is asked once. */
export async function withGuesses<T extends { question: RoleQuestion }>(
  things: readonly T[],
  guesser: Guesser,
): Promise<Guessed<T>[]> {
  const keys = things.map(({ question }) => Object.values(question).join(" "));
  const distinct = new Map(things.map(({ question }, at) => [keys[at], question]));
  const answers = distinct.size ? await guesser([...distinct.values()]) : [];
  const byKey = new Map([...distinct.keys()].map((key, at) => [key, answers[at]]));
  return things.map((thing, at) => ({ ...thing, guess: byKey.get(keys[at]) as Guess }));
}
