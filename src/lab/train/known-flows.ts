import type { InjectionModel } from "../../detectors/injection/model.js";
import type { Precedent } from "../../detectors/precedent.js";
import { snippetHash } from "../dataset/examples.js";
import { type Pair, SIDES } from "../dataset/pairs.js";

// What extending a pack does with the pairs that it has seen before.

export function hashesOf(pair: Pair): Precedent["hashes"] {
  return SIDES.map((side) => snippetHash(pair[side])) as Precedent["hashes"];
}

export function unknownTo(base: InjectionModel | undefined, pairs: readonly Pair[]): Pair[] {
  const known = new Set(base?.precedents.map(({ id, hashes }) => [id, ...hashes].join()));
  return pairs.filter((pair) => !known.has([pair.id, ...hashesOf(pair)].join()));
}

/** A mould that has been rewritten takes the place of its earlier self. `fresh` are pairs that the model lacks. */
export function withoutRewritten(model: InjectionModel, fresh: readonly Pair[]): InjectionModel {
  const rewritten = new Set(fresh.flatMap(({ id, mould }) => (mould ? id : [])));
  const precedents = model.precedents.filter(({ id }) => !rewritten.has(id));
  const placeOf = new Map(precedents.map((precedent, at) => [precedent, at]));
  const { geometry } = model;
  const owners = [...geometry.precedents].map((at) => placeOf.get(model.precedents[at]));
  const kept = [...owners.keys()].filter((at) => owners[at] !== undefined);
  return {
    ...model,
    precedents,
    geometry: {
      ...geometry,
      references: kept.map((at) => geometry.references[at]),
      fitted: kept.filter((at) => at < geometry.fitted).length,
      labels: Int8Array.from(kept, (at) => geometry.labels[at]),
      precedents: Int32Array.from(kept, (at) => owners[at] as number),
    },
  };
}
