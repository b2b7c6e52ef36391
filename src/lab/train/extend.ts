import type { Pack } from "../../pack/pack.js";
import { KenscanError } from "../../system/errors.js";
import { silent } from "../../system/progress.js";
import { describeCounts } from "../../system/text.js";
import { familiesOf } from "../dataset/families.js";
import { drawGroups } from "../dataset/holdout.js";
import type { Pair } from "../dataset/pairs.js";
import { type Digest, digestPairs } from "./digest.js";
import { CALIBRATION_SHARE, type FitOptions } from "./fit.js";
import { fitGeometry } from "./fit-geometry.js";
import { changeKey, describePrecedents, precedentOf, withFactsOf, withoutRepeats } from "./precedents.js";

/**
 * Adds pairs to a pack without its data. They become signatures and training vectors, and the zones are calibrated
 * again. Whitening, the classifier and the measured confidences stay.
 */
export async function extendPack(
  base: Pack,
  pairs: readonly Pair[],
  options: Pick<FitOptions, "name" | "date" | "encoder" | "seed" | "progress">,
): Promise<Pack> {
  const { name, date, encoder, seed, progress = silent } = options;
  const { digests, dropped } = await digestPairs(pairs, encoder, progress);
  if (!digests.length) throw new KenscanError(`no usable pair to add (${describeCounts(dropped) || "none were read"})`);

  const incoming = new Map(withoutRepeats(digests).map((digest) => [changeKey(digest), digest]));
  const precedents = base.precedents.map((precedent) => {
    const repeat = incoming.get(precedent.hashes.join());
    incoming.delete(precedent.hashes.join());
    return repeat
      ? {
          ...withFactsOf(precedent, repeat.pair),
          outlived: precedent.outlived ?? (repeat.outlived ? ("edited" as const) : undefined),
        }
      : precedent;
  });
  const added = [...incoming.values()];
  // Whole fixes, never whole projects: a team's project would then stay unfamiliar.
  const families = familiesOf(added).map((family): [string, Digest[]] => [family.name, family.members]);
  const heldOut = drawGroups(families, Math.floor(added.length * CALIBRATION_SHARE), seed);
  const indices = new Map(
    added.map((digest) => [
      digest,
      precedents.push(precedentOf(digest, heldOut.has(digest) ? "calibration" : "train")) - 1,
    ]),
  );
  const geometry = await fitGeometry(
    {
      train: added.filter((digest) => !heldOut.has(digest)),
      calibration: [...heldOut],
      indexOf: (digest) => indices.get(digest) as number,
      base: base.geometry,
    },
    encoder,
    progress,
  );

  const data = {
    ...describePrecedents(precedents),
    added: added.length,
    alreadyKnown: digests.length - added.length,
    dropped,
  };
  return {
    ...base,
    // The figures were measured on the pack that this one extends, so they stay in its card.
    card: { name, date, encoder: base.card.encoder, seed, data, libraries: base.card.libraries, extends: base.card },
    precedents,
    signatures: [...base.signatures, ...added.map(({ signature }) => signature)],
    geometry,
  };
}
