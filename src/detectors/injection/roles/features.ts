import { type FeatureSet, toFeatureSet } from "../../../embedding/encoder.js";
import { wordsOf } from "../../../embedding/lexical.js";
import type { Signature } from "../../../flow/trace/signature.js";
import { hashText } from "../../../math/hash.js";

// A stored model holds the hashes of these features. A change here needs a new ROLES_VERSION and a new fit.

export type Question = "sink" | "source" | "marker";

export function questionOf({ kind, argument }: Signature): Question {
  if (kind === "marker") return "marker";
  return argument === undefined ? "source" : "sink";
}

const hashed = (features: string[]) => toFeatureSet(features.map((feature) => hashText(feature)));

/** What the scorer sees. */
export function featuresOf(signature: Signature): FeatureSet {
  const [member, owner, library] = [signature.member, signature.owner, signature.library].map(wordsOf);
  const features = [
    "",
    `member ${member.join(" ")}`,
    `at ${signature.argument}`,
    ...member.map((word) => `in member ${word}`),
    ...owner.map((word) => `in owner ${word}`),
    ...[...member, ...owner, ...library].map((word) => `word ${word}`),
  ];
  return hashed(features.map((feature) => `${questionOf(signature)} ${feature}`));
}

/** What distance is measured on. */
export function namesOf({ member, owner }: Signature): FeatureSet {
  return hashed([...wordsOf(member), ...wordsOf(owner)]);
}
