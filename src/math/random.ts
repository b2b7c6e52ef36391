import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";
import { hashText, mix } from "./hash.js";

/** Draws uniformly from [0, 1). */
export type Random = () => number;

export function seeded(seed: number): Random {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** A draw from [0, 1) fixed by name and seed, so that it stays the same when other items come or go. */
export function lot(name: string, seed: number): number {
  return (mix(seed, hashText(name)) >>> 0) / 2 ** 32;
}
