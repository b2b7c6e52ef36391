import { lot } from "../../dist/math/random.js";
import { groupBy } from "../../dist/system/collections.js";

export const SEED = 18;

/** What blocks gets the most labels. `most` is for each application. */
const STRATA = [
  { name: "finding", holds: ({ outcome }) => outcome === "finding", most: 10 },
  { name: "direct", holds: ({ strength }) => strength === "direct", most: 5 },
  { name: "indirect", holds: ({ strength }) => strength === "indirect", most: 4 },
  { name: "other", holds: () => true, most: 3 },
];

export const byLot = (seed) => (a, b) => lot(a.fingerprint, seed) - lot(b.fingerprint, seed);

/** The items of one application that are to be labelled, each with the number of items that it stands for. */
export function sampleOf(items) {
  const strata = groupBy(items, (item) => STRATA.find(({ holds }) => holds(item)));
  return [...strata].flatMap(([{ most }, some]) => {
    const drawn = some.toSorted(byLot(SEED)).slice(0, most);
    return drawn.map((item) => ({ ...item, standsFor: some.length / drawn.length }));
  });
}
