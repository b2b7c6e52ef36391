/** Shared, and never added to. */
export const EMPTY: never[] = [];

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function range(length: number): number[] {
  // Array.from takes several times as long.
  const indices: number[] = [];
  for (let index = 0; index < length; index++) indices.push(index);
  return indices;
}

export function* chunks<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Gives the list with one more item. Most lists hold one, and pushing onto an empty array makes room for seventeen. */
export function appended<T>(list: T[], item: T): T[] {
  if (!list.length) return [item];
  list.push(item);
  return list;
}

/** As `filter`, for hot code. It makes no new list where all the items pass, or none, so the result must not be changed. */
export function selected<T>(items: readonly T[], passes: (item: T) => unknown): readonly T[] {
  let kept = 0;
  while (kept < items.length && passes(items[kept])) kept++;
  if (kept === items.length) return items;
  let found = kept ? items.slice(0, kept) : EMPTY;
  for (let at = kept + 1; at < items.length; at++) if (passes(items[at])) found = appended(found, items[at]);
  return found;
}

/** As `concat`, for hot code. Where one list is empty it gives the other, so the result must not be changed. */
export function concatenated<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  if (!second.length) return first;
  return first.length ? first.concat(second) : second;
}

/** Stores the value, and gives it. */
export function keptIn<K, T>(map: Map<K, T>, key: K, value: T): T {
  map.set(key, value);
  return value;
}

/** Makes its value at the first call, and keeps it. */
export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** Works out the answer for each key once. */
export function remembered<K, T>(make: (key: K) => T): (key: K) => T {
  const known = new Map<K, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as T;
  };
}

/** As `remembered`, but an answer lives no longer than its key. */
export function rememberedWeakly<K extends object, T>(make: (key: K) => T): (key: K) => T {
  const known = new WeakMap<K, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as T;
  };
}
