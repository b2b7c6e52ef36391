import type { BlindCall, Limit, Place } from "../../../flow/trace/results.js";
import type { Selector } from "../../../flow/trace/unknown/handlers.js";
import type { BlindInProgram } from "../../../languages/programs.js";
import { rounded } from "../../../math/statistics.js";
import type { WebAnalysis } from "../../analysis.js";
import { shortened } from "../../excerpt.js";
import type { BlindSpot } from "../blind-spot.js";
import { RANK_OF_LIMIT, RANK_OF_SYNTAX, rankOf } from "./rank.js";
import { stubOfCall, stubOfHandler, stubOfResult } from "./stubs.js";

/** A blind spot at one place. `entries` are where its data enters. */
export interface Sighting {
  spot: BlindSpot;
  entries: Place[];
}

type Description = Pick<BlindSpot, "kind" | "name" | "argument" | "selector" | "library" | "message" | "rank" | "stub">;

const HOW_MARKED: Record<Selector, string> = {
  annotated: "functions are marked with it",
  classAnnotated: "classes are marked with it",
  parameterAnnotated: "parameters are marked with it",
  passedTo: "functions are registered with it",
  extends: "classes extend it",
  named: "it takes a request, nothing is seen to call it",
};

const LIMITS: Record<Limit, string> = {
  fields: "the project is so large that fields of objects were followed only nearest to the sinks",
  "entry points": "the project is so large that a sink may not list all its entry points",
  "unknown calls": "the project is so large that data was not followed to every call that no model describes",
  "doubtful steps": "outside data may reach a sink here, by more guessed calls and shared fields than are reported",
  parts:
    "the project is so large that it was linked in parts, and flows between them were not followed; one begins here",
};

function named({ question: { symbol, library } }: Pick<BlindCall, "question">) {
  return { name: shortened(symbol), library: shortened(library) || null };
}

function describe(place: BlindInProgram): Description {
  if (place.kind === "limit") {
    const { limit } = place;
    return { kind: "limit", name: limit, library: null, message: LIMITS[limit], rank: RANK_OF_LIMIT, stub: null };
  }
  const { guess, program } = place;
  const rank = rankOf(place);
  if (place.kind === "call")
    return {
      kind: "call",
      ...named(place),
      argument: place.question.argument,
      message: `outside data ${place.isPlain ? "goes" : "may go"} into it, and no model says what it does`,
      rank,
      stub: stubOfCall(program, place),
    };
  if (place.kind === "result")
    return {
      kind: "entry-points",
      ...named(place),
      message:
        guess.role === "source"
          ? "it seems to give outside data, and no model says so"
          : "what it gives reaches a sink, and no model says whether that is outside data",
      rank,
      stub: stubOfResult(program, place),
    };
  return {
    kind: "entry-points",
    ...named(place),
    selector: place.selector,
    message: `${HOW_MARKED[place.selector]}, and no model says what data comes in there`,
    rank,
    stub: stubOfHandler(program, place),
  };
}

function spotAt({ path, language }: WebAnalysis, line: number, description: Description): BlindSpot {
  const { kind, name, library, message, rank, stub, ...how } = description;
  return { kind, name, ...how, library, language, path, line, count: 1, message, rank: rounded(rank), stub };
}

/** `isOwn` says whether a file is the reader's to look after. A limit or a syntax error counts anywhere. */
export function sightingsIn(
  files: readonly WebAnalysis[],
  places: readonly BlindInProgram[],
  isOwn: (path: string) => boolean,
): Sighting[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const traced = places
    .filter(({ kind, path }) => kind === "limit" || isOwn(path))
    .map((place) => ({
      spot: spotAt(byPath.get(place.path) as WebAnalysis, place.line, describe(place)),
      entries: place.kind === "call" ? place.entries : [],
    }));
  const unparsed = files.flatMap((file) =>
    file.lost.map(({ startLine }) => {
      const message = "a syntax error hides code here";
      const description = { name: file.path, library: null, message, rank: RANK_OF_SYNTAX, stub: null };
      return { spot: spotAt(file, startLine, { kind: "syntax", ...description }), entries: [] };
    }),
  );
  return [...traced, ...unparsed];
}
