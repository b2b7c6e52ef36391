import { groupBy } from "../../system/collections.js";

export type Likeness<T> = (one: T, old: T) => boolean;

/**
 * For each of `now` that has one, its twin in `earlier`. Each old one is a twin only once, the closest likeness chooses
 * first, and only those of one kind are compared.
 */
export function twinsAmong<T>(
  now: readonly T[],
  earlier: readonly T[],
  kindOf: (one: T) => string,
  likenesses: readonly Likeness<T>[],
): Map<T, T> {
  const unmatched = groupBy(earlier, kindOf);
  const twins = new Map<T, T>();
  for (const isLike of likenesses)
    for (const one of now.filter((each) => !twins.has(each))) {
      const candidates = unmatched.get(kindOf(one)) ?? [];
      const at = candidates.findIndex((old) => isLike(one, old));
      if (at >= 0) twins.set(one, candidates.splice(at, 1)[0]);
    }
  return twins;
}
