import { lot } from "../../dist/math/random.js";
import { range } from "../../dist/system/collections.js";

export const SEED = 0;
const FOLDS = 5;

/** Each item is `unseen` in one fold, with all the others of its key, and `seen` in the rest. */
export function foldsOf(items, keyOf) {
  const folds = items.map((item) => Math.floor(FOLDS * lot(`fold ${keyOf(item)}`, SEED)));
  return range(FOLDS).map((fold) => ({
    seen: items.filter((_, at) => folds[at] !== fold),
    unseen: items.filter((_, at) => folds[at] === fold),
  }));
}
