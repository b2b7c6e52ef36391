import { cvesOf } from "../../detectors/identifiers.js";
import { nearest } from "../../embedding/geometry/neighbours.js";
import { PROXIMITY_MEASURES, type Proximity, proximityReader } from "../../embedding/geometry/proximity.js";
import { decileEdges, decileOf, type Zone, zoneOfDecile } from "../../embedding/geometry/zones.js";
import { type EncoderOptions, openEncoder } from "../../embedding/open.js";
import { ZoneIndex } from "../../embedding/zone-index.js";
import { variance } from "../../math/inference.js";
import { mean } from "../../math/statistics.js";
import type { Pack } from "../../pack/pack.js";
import type { Side } from "../dataset/pairs.js";
import { textOf } from "./cases.js";
import { unitOf } from "./detectors/classifier.js";
import { type Cell, type Measured, type Stage, separations } from "./grid.js";

/** A training item, as far as it is known. A pack keeps no code. */
export interface TrainingItem {
  id: string;
  side: Side | "both";
  cve: string[];
  project: string | null;
  code?: string;
}

export interface Reading {
  distance: number;
  /** Among the calibration data's distances, from 1 to 10. */
  decile: number;
  zone: Zone;
  proximity: Proximity;
  nearest: TrainingItem;
}

/** One measure of distance, with what it says of each query. */
export interface View extends Pick<Cell, "calibration" | "test"> {
  name: string;
  description: string;
  /** The nine distances between the deciles of the calibration data. */
  edges: number[];
  readings: Reading[];
}

function zoned(
  readings: Omit<Reading, "decile" | "zone">[],
  stage: Stage,
  isCosine: boolean,
): Omit<View, "name" | "description"> {
  const distances = readings.map(({ distance }) => distance);
  const edges = decileEdges(distances.slice(0, stage.examStart));
  // A scan's rule puts a cosine distance of 1 in the last decile. In other measures, 1 means nothing special.
  const deciles = distances.map((distance) =>
    isCosine ? decileOf(distance, edges) : 1 + edges.filter((edge) => edge < distance).length,
  );
  return {
    edges,
    readings: readings.map((reading, at) => ({ ...reading, decile: deciles[at], zone: zoneOfDecile(deciles[at]) })),
    ...separations(distances, stage),
  };
}

function describeCell({ encoder, layer, whitened, k }: Cell): string {
  return [encoder, layer && `layer ${layer}`, whitened ? "whitened" : "raw", k ? `k = ${k}` : "Mahalanobis"]
    .filter(Boolean)
    .join(", ");
}

export async function viewOfCell({ cell, space, queries, distances }: Measured, stage: Stage): Promise<View> {
  const proximityOf = proximityReader(
    space,
    Int8Array.from(stage.train, ({ side }) => (side === "vulnerable" ? 1 : -1)),
  );
  const readings = await space.compare(queries, (cosines, query) => {
    const sample = stage.train[nearest(cosines, 1)[0]];
    const { id, project } = sample.of.pair;
    return {
      distance: distances[query],
      proximity: proximityOf(cosines),
      nearest: { id, side: sample.side, cve: cvesOf(sample.of.pair), project, code: textOf(sample) },
    };
  });
  return { name: cell.encoder, description: describeCell(cell), ...zoned(readings, stage, Boolean(cell.k)) };
}

/** The mean of two views' distances, each in standard deviations of the calibration data, weighted as does best there. */
export function joinedView(first: View, second: View, stage: Stage): View {
  const [a, b] = [first, second].map(({ readings }) => {
    const known = readings.slice(0, stage.examStart).map(({ distance }) => distance);
    const [centre, spread] = [mean(known), Math.sqrt(variance(known)) || 1];
    return readings.map(({ distance }) => (distance - centre) / spread);
  });
  const candidates = [0.5, 0.25, 0.75].map((weight) => {
    const readings = first.readings.map(({ proximity, nearest: item }, at) => {
      const mixed = PROXIMITY_MEASURES.map((name) => [
        name,
        weight * proximity[name] + (1 - weight) * second.readings[at].proximity[name],
      ]);
      return { distance: weight * a[at] + (1 - weight) * b[at], proximity: Object.fromEntries(mixed), nearest: item };
    });
    return {
      name: "joined",
      description: `${weight} × ${first.name} + ${1 - weight} × ${second.name}`,
      ...zoned(readings, stage, false),
    };
  });
  return bestOf(candidates);
}

export function bestOf(views: readonly View[]): View {
  return views.reduce((best, view) => (view.calibration.mean > best.calibration.mean ? view : best));
}

/** The distances and zones that a scan with the pack would give. */
export async function viewOfPack(pack: Pack, stage: Stage, options: EncoderOptions): Promise<View> {
  const zoneIndex = new ZoneIndex(await openEncoder(pack.encoder, options), pack.geometry);
  const { edges } = pack.geometry;
  const prepared = [];
  for (const sample of stage.queries) {
    const unit = await unitOf(sample);
    prepared.push(unit ? zoneIndex.prepare(unit) : [zoneIndex.encoder.prepare([])]);
  }
  const readings = (await zoneIndex.surroundingsOf(prepared, options.progress)).map(
    ({ neighbours: [{ precedent, side }], ...place }) => {
      const { id, project } = pack.precedents[precedent];
      const nearest = { id, side, cve: cvesOf(pack.precedents[precedent]), project };
      return { ...place, decile: decileOf(place.distance, edges), nearest };
    },
  );
  return {
    name: "pack",
    description: `the pack ${pack.card.name} (${pack.card.encoder})`,
    edges,
    readings,
    ...separations(
      readings.map(({ distance }) => distance),
      stage,
    ),
  };
}
