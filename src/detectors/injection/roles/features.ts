import { type FeatureSet, toFeatureSet } from "../../../embedding/encoder.js";
import { wordsOf } from "../../../embedding/lexical.js";
import type { Signature } from "../../../flow/trace/signature.js";
import { hashText, mix } from "../../../math/hash.js";
import { stemOf, topicsOf } from "./topics.js";

// A stored model holds the hashes of these features, so a change here needs a new fit.

/** Scanned code chooses its names, and features are pairs of words. */
const MAX_WORDS = 6;
/** Endings that make a variant of a call, and leave its role as it is. */
const VARIANTS = new Set(["async", "sync", "context", "quietly", "x"]);

function stemsOf(name: string): string[] {
  return wordsOf(name).slice(-MAX_WORDS).map(stemOf);
}

function wordsIn(signature: Signature): Record<"member" | "owner" | "library", string[]> {
  const member = stemsOf(signature.member);
  if (member.length > 1 && VARIANTS.has(member[member.length - 1])) member.pop();
  const library = stemsOf(signature.library);
  // A module is to its functions what a type is to its methods.
  const owner = signature.owner ? stemsOf(signature.owner) : stemsOf(/[^./]*$/.exec(signature.library)?.[0] ?? "");
  return { member, owner, library };
}

/** Each word gives a feature of its own under the label. */
function labelled(label: string, words: readonly string[]): number[] {
  const hash = hashText(label);
  return words.map((word) => mix(hash, hashText(word)));
}

function paired(first: readonly number[], second: readonly number[]): number[] {
  const pairs: number[] = [];
  for (const one of first) for (const other of second) pairs.push(mix(one, other));
  return pairs;
}

/** What the scorer sees. */
export function featuresOf(signature: Signature): FeatureSet {
  const { member, owner, library } = wordsIn(signature);
  const { argument = "", language } = signature;
  const isNamed = !/^\d*$/.test(argument);
  const keyword = isNamed ? stemsOf(argument) : [];
  const place = labelled("place", [isNamed ? "named" : argument]);
  const whole = labelled("member", [member.join(" ")]);
  const verb = labelled("verb", member.slice(0, 1));
  const noun = labelled("noun", member.slice(-1));
  const kindOfOwner = labelled("kind of owner", owner.slice(-1));
  const ofMember = labelled("topic of member", topicsOf(member));
  const ofHolder = labelled("topic of holder", topicsOf([...owner, ...library]));
  const ofKeyword = labelled("topic of keyword", topicsOf(keyword));
  const ofVerb = labelled("topic of verb", topicsOf(member.slice(0, 1)));
  const ofNoun = labelled("topic of noun", topicsOf(member.slice(-1)));
  const ofOwner = labelled("topic of owner", topicsOf(owner.slice(-1)));
  const single = place.concat(whole, verb, noun, kindOfOwner, ofMember, ofHolder, ofKeyword, ofVerb, ofNoun, ofOwner);
  return toFeatureSet(
    single.concat(
      labelled("language", [language]),
      labelled("in member", member),
      labelled("in owner", owner),
      labelled("in keyword", keyword),
      labelled("anywhere", member.concat(owner, library)),
      paired(place, whole.concat(verb, ofMember, ofHolder)),
      paired(whole.concat(verb), kindOfOwner.concat(ofHolder)),
      paired(ofMember, ofHolder.concat(ofOwner, ofKeyword)),
      paired(verb.concat(ofVerb), noun.concat(ofNoun)),
    ),
  );
}

/** What distance is measured on. */
export function namesOf(signature: Signature): FeatureSet {
  const { member, owner, library } = wordsIn(signature);
  // A name in another script has no words here, and is like no other.
  if (!member.length) return new Int32Array();
  return toFeatureSet([
    ...labelled("member", [member.join(" ")]),
    ...labelled("in member", member),
    ...labelled("in owner", owner),
    ...labelled("topic of member", topicsOf(member)),
    ...labelled("topic of holder", topicsOf([...owner, ...library])),
  ]);
}
