import { type FeatureSet, toFeatureSet } from "../../../embedding/encoder.js";
import type { Signature } from "../../../flow/trace/signature.js";
import { hashText, mix } from "../../../math/hash.js";
import { isAssignment } from "./questions.js";
import { topicsOf } from "./topics.js";
import type { Words } from "./words.js";

// A stored model holds the hashes of these features, so a change here needs a new fit.

/** Each word gives a feature of its own under the label. */
function labelled(label: string, words: readonly string[]): number[] {
  const hash = hashText(label);
  return words.map((word) => mix(hash, hashText(word)));
}

/** The words themselves, and their topics. */
function withTopics(label: string, words: readonly string[]): number[] {
  return labelled(label, words).concat(labelled(`topic of ${label}`, topicsOf(words)));
}

function paired(first: readonly number[], second: readonly number[]): number[] {
  const pairs: number[] = [];
  for (const one of first) for (const other of second) pairs.push(mix(one, other));
  return pairs;
}

function placeOf(signature: Signature): number[] {
  const { argument = "" } = signature;
  if (isAssignment(signature)) return labelled("place", ["assigned"]);
  return labelled("place", [/^\d*$/.test(argument) ? argument : "named"]);
}

/** What is called. */
function featuresOfCall(signature: Signature, { member, owner, library, receiver, given }: Words): number[] {
  const place = placeOf(signature);
  const whole = labelled("member", [member.join(" ")]);
  const verb = labelled("verb", member.slice(0, 1));
  const noun = labelled("noun", member.slice(-1));
  const kindOfOwner = labelled("kind of owner", owner.slice(-1));
  const ofMember = labelled("topic of member", topicsOf(member));
  const ofHolder = labelled("topic of holder", topicsOf([...owner, ...library, ...receiver]));
  const ofVerb = labelled("topic of verb", topicsOf(member.slice(0, 1)));
  const ofNoun = labelled("topic of noun", topicsOf(member.slice(-1)));
  const ofOwner = labelled("topic of owner", topicsOf(owner.slice(-1)));
  const ofGiven = labelled("topic of head", topicsOf(given.slice(-1)));
  return place.concat(
    whole,
    verb,
    noun,
    kindOfOwner,
    ofMember,
    ofHolder,
    ofVerb,
    ofNoun,
    ofOwner,
    labelled("language", [signature.language]),
    labelled("in member", member),
    labelled("in owner", owner),
    labelled("anywhere", [...member, ...owner, ...library]),
    labelled("topic anywhere", topicsOf([...member, ...owner, ...library, ...given])),
    paired(place, whole.concat(verb, ofMember, ofHolder)),
    paired(whole.concat(verb), kindOfOwner.concat(ofHolder)),
    paired(ofMember, ofHolder.concat(ofOwner, ofGiven)),
    paired(verb.concat(ofVerb), noun.concat(ofNoun)),
  );
}

/** What it is given, and what it is called on. */
function featuresOfUse(signature: Signature, words: Words): number[] {
  const { member, owner, keyword, receiver, given, parts, text, marks, forms } = words;
  const evidence = labelled("evidence", topicsOf([...given, ...parts, ...text])).concat(labelled("mark", marks));
  const ofCall = labelled("topic of call", topicsOf([...member, ...owner.slice(-1)]));
  const ofForms = labelled("form", forms.length ? forms : ["none"]);
  return evidence.concat(
    ofForms,
    withTopics("keyword", keyword),
    withTopics("given", given),
    withTopics("head", given.slice(-1)),
    withTopics("part", parts),
    withTopics("text", text),
    withTopics("receiver", receiver),
    paired(placeOf(signature), ofForms),
    paired(evidence, ofCall),
  );
}

/** What the scorer sees. */
export function featuresOf(signature: Signature, words: Words): FeatureSet {
  return toFeatureSet(featuresOfCall(signature, words).concat(featuresOfUse(signature, words)));
}

/** What distance is measured on. */
export function namesOf({ member, owner, library, given }: Words): FeatureSet {
  // A name in another script has no words here, and is like no other.
  if (!member.length) return new Int32Array();
  return toFeatureSet([
    ...labelled("member", [member.join(" ")]),
    ...withTopics("in member", member),
    ...labelled("in owner", owner),
    ...labelled("topic of holder", topicsOf([...owner, ...library])),
    ...labelled("topic of head", topicsOf(given.slice(-1))),
  ]);
}
