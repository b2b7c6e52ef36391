import type { TracedFlow, TracedSink } from "../../../flow/trace/results.js";
import { unique } from "../../../system/collections.js";
import { listedFlows } from "../entry-points.js";
import { shownSteps } from "../trace.js";
import { ACCESS, NAMES_OF_INPUT, NAMES_OF_PURPOSE, PLACES, spaced } from "./words.js";

/** One thing that may bear on a flow's worth, such as "trust remote". Labelled flows are stored with these names. */
export type Signal = string;

/** What is known of a sink beside its flows. */
export interface Circumstances {
  language: string;
  isTemplate: boolean;
  isBorrowed: boolean;
  /** The line of code at which the data is read. */
  sourceLine: string;
}

const MAX_LINE = 200;

/** Such as "files 2+" and "files 3+" for three files. */
function atLeast(name: string, count: number, steps: readonly number[]): Signal[] {
  return steps.filter((step) => count >= step).map((step) => `${name} ${step}+`);
}

function matching(name: string, patterns: Record<string, RegExp>, text: string): Signal[] {
  const words = spaced(text);
  return Object.keys(patterns).flatMap((key) => (patterns[key].test(words) ? `${name} ${key}` : []));
}

function ofPath(flow: TracedFlow): Signal[] {
  const steps = shownSteps(flow);
  const count = (role: string) => steps.filter((step) => step.role === role).length;
  return [
    `trust ${flow.trust}`,
    ...flow.doubts.map((doubt) => `doubt ${doubt}`),
    ...atLeast("doubts", flow.doubts.length, [1, 2, 3]),
    ...flow.treatment.map((treatment) => `data ${treatment}`),
    ...atLeast("steps", steps.length, [3, 5, 9, 16]),
    ...atLeast("files", unique(steps.map(({ path }) => path)).length, [2, 3, 5]),
    ...atLeast("unknown calls", flow.steps.filter(({ isUnknown }) => isUnknown).length, [2, 4]),
    ...atLeast("checks", count("checked"), [1, 2]),
    ...(count("stored") ? ["data stored"] : []),
    ...(flow.isSure ? ["sure"] : []),
    ...(flow.note ? ["unsafe as set up"] : []),
  ];
}

function ofEndpoint({ flawClass, endpoint, flows: [flow] }: TracedSink, sourceLine: string): Signal[] {
  const { isHandler = false, name = "", marks = "", opening = "" } = endpoint ?? {};
  const isNamedInput = NAMES_OF_INPUT[flawClass].test(spaced(`${flow.steps[0].name} ${sourceLine.slice(0, MAX_LINE)}`));
  const isPurpose = NAMES_OF_PURPOSE[flawClass].test(spaced(`${name} ${marks}`));
  const isWhole = !flow.treatment.includes("joined");
  return [
    ...(isHandler ? ["handler"] : []),
    ...matching("marked", ACCESS, `${name} ${marks}`),
    ...matching("tests", ACCESS, opening),
    ...matching("enters in", PLACES, flow.routes[0].path),
    ...(isNamedInput ? [isWhole ? "named input, whole" : "named input, joined"] : []),
    ...(isPurpose ? [isWhole ? "purpose, whole" : "purpose, joined"] : []),
  ];
}

/** For the first flow of a sink. Nothing here depends on other sinks, so a change ranks an item as a whole scan does. */
export function signalsOf(sink: TracedSink, { language, isTemplate, isBorrowed, sourceLine }: Circumstances): Signal[] {
  return [
    `class ${sink.flawClass}`,
    `language ${isTemplate ? "template" : language}`,
    `sink ${sink.kind}`,
    ...ofPath(sink.flows[0]),
    ...ofEndpoint(sink, sourceLine),
    ...matching("lies in", PLACES, sink.path),
    ...atLeast("entries", listedFlows(sink.flows).length, [2, 6]),
    ...(isBorrowed ? ["borrowed"] : []),
  ];
}
