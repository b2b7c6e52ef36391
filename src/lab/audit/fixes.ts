import { clustersByKeys } from "../../math/clustered.js";
import { fixKeys } from "../dataset/families.js";
import type { Case } from "./cases.js";

/** The exam's independent units: pairs joined by a CVE or a commit, directly or through others, or by a family of moulds. */
export function byFix<T extends { of: Case }>(items: readonly T[]): T[][] {
  return clustersByKeys(items, ({ of }) => [
    of,
    ...fixKeys(of.pair),
    ...(of.pair.mould ? [`the mould ${of.pair.cluster}`] : []),
  ]);
}
