import { ANY_KEY } from "../../flow/ir/code.js";
import type { Trust } from "../../flow/models/vocabulary.js";
import type { TracedFlow } from "../../flow/trace/results.js";
import type { Doubt } from "../../flow/trace/verdict.js";
import { unique } from "../../system/collections.js";
import { shortened } from "../excerpt.js";

// What a flow shows, in the words and numbers of a report.

export type InjectionStrength = "direct" | "indirect" | "stored" | "library" | "open";

const SOURCES: Record<Trust, { strength?: InjectionStrength; origin: string; caveat?: string }> = {
  remote: { origin: "from the request" },
  archive: { origin: "from an archive's entry" },
  library: {
    strength: "library",
    origin: "from the caller of an exported function",
    caveat: "the data is an exported function's parameter, and its callers may pass only trusted values",
  },
  stored: {
    strength: "stored",
    origin: "that was read from a database, a file, a page or a server",
    caveat: "the data is stored, and the scan cannot tell who wrote it",
  },
  local: {
    strength: "stored",
    origin: "from the command line or the environment",
    caveat: "the data is local, and whoever sets it may be trusted",
  },
  open: {
    strength: "open",
    origin: "whose source is not in the scanned code",
    caveat: "the data's source is not in the scanned code",
  },
};

const MAX_NAMED = 3;

function listed(names: readonly string[]): string {
  const distinct = unique(names.filter(Boolean).map(shortened));
  return distinct.slice(0, MAX_NAMED).join(", ") + (distinct.length > MAX_NAMED ? " and others" : "");
}

function unknownCalls({ steps }: TracedFlow): string {
  // A callee that is worked out at run time has no name to show.
  const names = listed(steps.filter(({ isUnknown, name }) => isUnknown && name !== ANY_KEY).map(({ name }) => name));
  return `the data passes through ${names ? `${names}, which` : "a call that"} no model describes`;
}

function checks({ steps }: TracedFlow): string {
  const places = listed(steps.filter(({ role }) => role === "checked").map(({ path, line }) => `${path}:${line}`));
  return `a check or an escape ${places ? `at ${places}` : "on the way"} may or may not make the data safe`;
}

const GIVEN: Record<string, string> = { archive: "a name from an archive", query: "rows of a database" };

function guessedRoles({ guesses = [] }: TracedFlow): string {
  const claims = guesses.map(
    ({ symbol, role, sign }) =>
      `${shortened(symbol)} ${role === "source" ? `gives ${(sign && GIVEN[sign]) ?? "remote data"}` : "is such a sink"}`,
  );
  const grounds = guesses.some(({ sign }) => sign) ? "from the code around it" : "from names alone";
  return `it rests on a guess, ${grounds}, that ${claims.join(" and that ")}`;
}

const DOUBTS: Record<Doubt, (flow: TracedFlow) => string> = {
  "unknown call": unknownCalls,
  check: checks,
  "guessed call": () => "a call on the way was matched to its function or template by name alone",
  "guessed role": guessedRoles,
  "shared field": (flow) =>
    isStored(flow)
      ? "the data passes through a column that may belong to another table, or hold no text"
      : "the data passes through a field that may belong to another object",
  argument: () => "the data is one argument of a program, which may take it for an option",
  "weak sink": () => "this sink does little harm by itself",
  "no sink": () => "text is built from the data, but no known sink gets it",
  base: () => "the data follows a base URL, and can change its host only if no slash comes between them",
  slash: () => "the data begins with a slash, but a second slash or a backslash would begin a host",
  header: () => "the data is a header or the request's own address, which its sender may not be free to choose",
  saved: () => "the URL was saved earlier, and whoever may save it may be meant to choose it",
  release: () => "whether the parser loads entities depends on its release, or on a setting that may fall short",
  "clean-up": () => "it removes the file that the same request has just written, and that write is reported",
  "shared sink": () => "this call builds its own text for a helper, whose sink is reported with another caller's path",
  bundled: () => "the source and the sink both lie in a bundled copy of other people's code, which may never run so",
  setting: () => "the data passes through a global or a constant that other code sets, and may be meant as a setting",
  "fixed name": () => "the data chooses only the folder, and the file's name is fixed",
  unused: () => "nothing in the application calls the function that reads the archive",
  client: () => "the project has a resolver or a dialler that tests for private addresses, and this client may use it",
  setup: () => "code outside the scan may have set the parser up safely",
};

export function strengthOf({ trust, isSure }: TracedFlow): InjectionStrength {
  return SOURCES[trust].strength ?? (isSure ? "direct" : "indirect");
}

function isStored({ steps }: TracedFlow): boolean {
  return steps.some(({ role }) => role === "stored");
}

function wayOf(flow: TracedFlow): string {
  return SOURCES[flow.trust].origin + (isStored(flow) ? " by way of a database" : "");
}

/** Ends a sentence such as "exec gets data". */
export function originOf(flow: TracedFlow): string {
  const origin = wayOf(flow);
  if (flow.isSure) return `${origin}, with nothing on the way that makes it safe`;
  if (flow.guesses) return `${origin}, if a guess about a library that no model describes is right`;
  return strengthOf(flow) === "indirect" ? `${origin}, which may or may not be safe there` : origin;
}

/** Why the flow is a finding, or is not. */
export function basisOf(flow: TracedFlow): string {
  if (flow.note) return "it is unsafe as it is set up, but no data was traced to it";
  const [origin, { caveat }] = [wayOf(flow), SOURCES[flow.trust]];
  if (flow.isSure) return `data ${origin} reaches a modelled sink, and every step between them is known`;
  return [caveat, ...flow.doubts.map((doubt) => DOUBTS[doubt](flow))].filter(Boolean).join("; ");
}

/** A unit's score is above one half when it is flagged. */
export function scoreOf(rank: number): number {
  return (1 + rank) / 2;
}
