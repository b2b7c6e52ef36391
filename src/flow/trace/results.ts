import type { FlawClass, Trust } from "../models/vocabulary.js";
import type { Value } from "../summarise/summary.js";
import type { Endpoint } from "./endpoint.js";
import type { Role } from "./flow.js";
import type { Sink } from "./sinks.js";
import type { Guess, GuessedRole, RoleQuestion } from "./unknown/guesses.js";
import type { Selector } from "./unknown/handlers.js";
import type { Doubt } from "./verdict.js";

export interface Step {
  path: string;
  line: number;
  role: Role;
  /** In its file's summary. */
  value: Value;
  /** The function, parameter or property that the step is about. */
  name: string;
  /** Whether it is a call that nothing is known about. */
  isUnknown?: boolean;
  /** Whether it assigns a global variable, a constant or a static field. */
  isGlobal?: boolean;
}

/** Only those of a sure flow have their endpoint. */
export type Route = Place & { endpoint?: Endpoint };

/** One way in which outside data reaches a sink without being made safe. */
export interface TracedFlow {
  trust: Trust;
  doubts: Doubt[];
  /** Whether the data is joined to other text. */
  isJoined: boolean;
  /** Whether it may be a finding: remote or archive data, a modelled sink, and no doubt. */
  isSure: boolean;
  /** From 0 to 1. It orders flows, and is no probability. */
  rank: number;
  /** For a sink that is unsafe as it is set up, with no data traced to it: what is wrong with it. */
  note?: string;
  /** With the doubt "guessed role": the guesses at its source and its sink. */
  guesses?: GuessedRole[];
  /** From the source to the sink. */
  steps: Step[];
  /** Where the data enters the outermost function that it is read for. */
  entry: { path: string; line: number };
  /** The entry itself or, where a helper reads the data of a sure flow, each route's call that leads to it. */
  routes: Route[];
}

/** The sinks of one class on one line, with what reaches them. */
export interface TracedSink {
  flawClass: FlawClass;
  /** The class that earlier releases reported it under. */
  formerly?: FlawClass;
  path: string;
  line: number;
  name: string;
  /** These two are about the first flow. */
  kind: Sink["kind"];
  endpoint?: Endpoint;
  /** Whether no model has a sink there. */
  isGuess?: boolean;
  /** The most worrying first. Empty if nothing is to be reported. */
  flows: TracedFlow[];
  /** Without flows, why: only constants reach it; all else that does is made safe; or the rest is of no known concern. */
  state: "reached" | "constant" | "sanitised" | "unknown";
}

export interface Place {
  path: string;
  line: number;
}

interface Unknown extends Place {
  question: RoleQuestion;
  guess: Guess;
  /** Whether the code leaves no doubt that outside data gets there. */
  isPlain: boolean;
}

/** Outside data, which enters at `entries`, goes into a call of which nothing can be said. */
export interface BlindCall extends Unknown {
  kind: "call";
  entries: Place[];
}

/** What a call or a property gives reaches a sink, and nothing can be said of where it comes from. */
export interface BlindResult extends Unknown {
  kind: "result";
}

/** A function that a framework may call. */
export interface BlindHandler extends Unknown {
  kind: "handler";
  selector: Selector;
  /** Whether what it is given gets to a sink. */
  reachesSink: boolean;
}

/** What a limit of work has cut short. */
export type Limit = "fields" | "entry points" | "unknown calls" | "doubtful steps" | "parts";

export type BlindPlace = BlindCall | BlindResult | BlindHandler | (Place & { kind: "limit"; limit: Limit });

export interface TracedProject {
  /** In the order of their paths and lines. */
  sinks: TracedSink[];
  /** Files with sinks whose flows were not followed to the end, because the budget ran out. */
  unfinished: string[];
  blind: BlindPlace[];
  /** The templates that the code is known to render. */
  rendered?: string[];
}
