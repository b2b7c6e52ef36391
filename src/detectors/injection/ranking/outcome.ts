import type { TracedFlow } from "../../../flow/trace/results.js";
import { unique } from "../../../system/collections.js";
import type { Decision } from "../../policy.js";
import { basisOf } from "../evidence.js";
import { confidenceFrom } from "./confidence.js";
import { signalsAgainst } from "./rank.js";
import type { Signal } from "./signals.js";

const REASONS: Record<Signal, string> = {
  "steps 5+": "the path is long",
  "steps 9+": "the path is long",
  "through a setting": "the data passes through a setting or a translation",
  "no route": "no known route leads to the source",
  "purpose, whole": "the endpoint seems to exist to do this with the value",
  "meant as markup": "the value is named as markup",
  "enters in set-up": "the data enters in an installer or a migration",
  "enters in tool": "the data enters in a tool or a script",
  "lies in helper": "the sink is in a general helper",
  borrowed: "the sink is in borrowed code",
};

/** A flow with no doubt is a finding, unless flows like it have been measured and were too seldom right. */
export function decideFlow(flow: TracedFlow, rank: number, signals: readonly Signal[], threshold: number): Decision {
  const [confidence, basis] = [confidenceFrom(rank, signals), basisOf(flow)];
  if (!flow.isSure) return { outcome: "review", confidence, basis };
  if (confidence === null || confidence >= threshold) return { outcome: "finding", confidence, basis };
  const reasons = unique(signalsAgainst(signals).flatMap((signal) => REASONS[signal] ?? []));
  const shortfall = `its confidence is below the threshold of ${threshold}, though every step is known`;
  return { outcome: "review", confidence, basis: [shortfall, ...reasons].join("; ") };
}
