export type Side = "before" | "after";
export type Sides<T> = Record<Side, T>;

export function onBothSides<T>(make: (side: Side) => T): Sides<T> {
  return { before: make("before"), after: make("after") };
}
