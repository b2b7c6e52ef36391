// Deciles of distance on calibration data: 1 to 3 are familiar, 4 to 6 boundary, 7 to 10 unfamiliar.

import { quantiles } from "../../math/statistics.js";
import { range } from "../../system/collections.js";

export const ZONES = ["familiar", "boundary", "unfamiliar"] as const;
export type Zone = (typeof ZONES)[number];

/** The nine distances at which one decile ends and the next begins. */
export function decileEdges(distances: readonly number[]): number[] {
  return quantiles(
    distances,
    range(9).map((index) => (index + 1) / 10),
  );
}

/** From 1 to 10. Code that shares nothing with the training data is in the last, whatever the calibration data held. */
export function decileOf(distance: number, edges: readonly number[]): number {
  return distance >= 1 ? 10 : 1 + edges.filter((edge) => edge < distance).length;
}

export function zoneOfDecile(decile: number): Zone {
  return ZONES[decile <= 3 ? 0 : decile <= 6 ? 1 : 2];
}

export function zoneOf(distance: number, edges: readonly number[]): Zone {
  return zoneOfDecile(decileOf(distance, edges));
}

/** The rule of abstention, for scans and audits alike. As in the paper, a model answers in all but the farthest zone. */
export function isNear(zone: Zone): boolean {
  return zone !== "unfamiliar";
}

export function byZone<T>(valueFor: (zone: Zone) => T): Record<Zone, T> {
  return { familiar: valueFor("familiar"), boundary: valueFor("boundary"), unfamiliar: valueFor("unfamiliar") };
}
