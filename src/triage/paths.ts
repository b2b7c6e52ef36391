import { type FileAnalysis, isWebAnalysis, type WebAnalysis } from "../detectors/analysis.js";
import { basisOf, originOf } from "../detectors/injection/evidence.js";
import { traceOf } from "../detectors/injection/trace.js";
import type { LinkOptions } from "../flow/link/linker.js";
import type { FlawClass, ModelLanguage } from "../flow/models/vocabulary.js";
import { type GivenFlow, GivenPaths } from "../flow/trace/given-paths.js";
import { type FlowOptions, libraryOf, link } from "../languages/flows.js";
import { familyOf } from "../source/languages.js";
import type { LinesOf } from "../source/sources.js";
import { isTestCode } from "../source/test-paths.js";
import type { Alert } from "./alerts.js";
import type { Place } from "./locate.js";
import type { Weight } from "./weigh.js";

// Ranks an alert that kenscan has no item for by the paths that its own scanner gives. That is never proof.

const NOT_FOLLOWED = "the path is its scanner's, and kenscan has not followed the data along it";
const IN_TEST: Weight = { verdict: "unsure", evidence: "doubtful", reason: "its path starts in a test", suspicion: 0 };

function isDoubtful({ trust, isDefended }: GivenFlow): boolean {
  return isDefended || trust === "local";
}

function weightOf(flow: GivenFlow, linesOf: LinesOf): Weight {
  const origin = flow.trust === "open" ? "from no source that kenscan knows" : originOf(flow);
  const defence = flow.isDefended ? "; a defence on the way would make it safe, if it covers this data" : "";
  return {
    verdict: "unsure",
    evidence: isDoubtful(flow) ? "doubtful" : "path",
    reason: `its path carries data ${origin}${defence}`,
    suspicion: flow.rank,
    confidence: null,
    basis: [NOT_FOLLOWED, basisOf(flow)].filter(Boolean).join("; "),
    trace: traceOf(flow, linesOf),
  };
}

/** Gives the weight of an alert's most worrying path, or undefined if it has none that can be read. */
export function pathWeigher(
  files: readonly FileAnalysis[],
  options: Pick<FlowOptions, "models"> & Pick<LinkOptions, "read">,
  linesOf: LinesOf,
): (alert: Alert, classes: readonly FlawClass[]) => Weight | undefined {
  const code = files.filter(isWebAnalysis).filter(({ language }) => language !== "template");
  const familyAt = ({ language }: WebAnalysis) => familyOf(language) as ModelLanguage;
  const families = new Map(code.map((file) => [file.path, familyAt(file)]));
  const models = options.models?.filter(({ proposed }) => !proposed);
  const readers = new Map<ModelLanguage, GivenPaths>();
  const readerOf = (family: ModelLanguage) => {
    if (!readers.has(family)) {
      const product = code.filter((file) => familyAt(file) === family && !isTestCode(file.path));
      readers.set(family, new GivenPaths(link(family, product, libraryOf(family, { models }), options.read)));
    }
    return readers.get(family) as GivenPaths;
  };
  const startsInTest = ([first]: readonly Place[]) => first.isFound && isTestCode(first.path as string);

  return ({ paths }, classes) => {
    if (paths.length && paths.every(startsInTest)) return IN_TEST;
    const flows = paths.flatMap((steps) => {
      const places = steps.map(({ path, isFound, region }) => ({
        path: isFound ? (path as string) : "",
        line: region.startLine ?? 0,
      }));
      const family = places.map(({ path }) => families.get(path)).find(Boolean);
      if (!family || startsInTest(steps)) return [];
      return classes.flatMap((flawClass) => readerOf(family).read(places, flawClass) ?? []);
    });
    const [worst] = flows.sort((a, b) => Number(isDoubtful(a)) - Number(isDoubtful(b)) || b.rank - a.rank);
    return worst && weightOf(worst, linesOf);
  };
}
