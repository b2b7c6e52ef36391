import type { Step, TracedFlow, TracedSink } from "../../../flow/trace/results.js";
import { shownSteps } from "../trace.js";
import {
  ACCESS,
  NAMES_OF_MARKUP,
  NAMES_OF_PURPOSE,
  NAMES_OF_RETURN,
  NAMES_OF_SETTINGS,
  PLACES,
  says,
} from "./words.js";

/** One thing that may bear on a flow's worth, such as "trust remote". Labelled flows are stored with these names. */
export type Signal = string;

/** What is known of a sink beside its flows. */
export interface Circumstances {
  language: string;
  isBorrowed: boolean;
  /** The names and keys on a step's line. */
  namesAt(step: Step): readonly string[];
  /** The part of a file's path that tells what the file is for. Default: all of it. */
  ownPathOf?: (path: string) => string;
}

const LENGTHS = [3, 5, 9];

/** Those of the signals that hold. */
function holding(signals: Record<Signal, unknown>): Signal[] {
  return Object.keys(signals).filter((signal) => signals[signal]);
}

function matching(name: string, patterns: Record<string, RegExp>, text: string): Signal[] {
  return Object.keys(patterns).flatMap((key) => (says(patterns[key], text) ? `${name} ${key}` : []));
}

function ofPath(flow: TracedFlow): Signal[] {
  const steps = shownSteps(flow);
  return [
    `trust ${flow.trust}`,
    ...flow.doubts.map((doubt) => `doubt ${doubt}`),
    ...LENGTHS.filter((length) => steps.length >= length).map((length) => `steps ${length}+`),
    ...holding({ sure: flow.isSure, "data stored": steps.some(({ role }) => role === "stored") }),
  ];
}

function ofPurpose({ flawClass, name, endpoint, flows: [flow] }: TracedSink, nearSource: readonly string[]): Signal[] {
  if (flow.isJoined) return [];
  // The sink may be on the same line, and `innerHTML` is not what the value is called.
  const source = nearSource.filter((one) => !name.endsWith(one)).join(" ");
  return holding({
    "purpose, whole": says(NAMES_OF_PURPOSE[flawClass], endpoint?.words ?? ""),
    "meant as markup": flawClass === "xss" && says(NAMES_OF_MARKUP, source),
    "return address": flawClass === "redirect" && says(NAMES_OF_RETURN, source),
  });
}

/** For the first flow of a sink. Nothing here depends on other sinks, so a change ranks an item as a whole scan does. */
export function signalsOf(sink: TracedSink, circumstances: Circumstances): Signal[] {
  const { language, isBorrowed, namesAt, ownPathOf = (path) => path } = circumstances;
  const { flawClass, kind, endpoint, path, flows } = sink;
  const [flow] = flows;
  const between = shownSteps(flow).slice(1, -1);
  // In PHP any file may be a page.
  const isRouted = endpoint?.isHandler || language === "php";
  return [
    `class ${flawClass}`,
    `sink ${kind}`,
    ...ofPath(flow),
    ...ofPurpose(sink, namesAt(flow.steps[0])),
    ...matching("marked", ACCESS, endpoint?.words ?? ""),
    ...matching("enters in", PLACES, ownPathOf(flow.routes[0].path)),
    ...matching("lies in", PLACES, ownPathOf(path)),
    ...holding({
      "no route": flow.trust === "remote" && !isRouted,
      "through a setting": between.some((step) => says(NAMES_OF_SETTINGS, namesAt(step).join(" "))),
      borrowed: isBorrowed,
    }),
  ];
}
