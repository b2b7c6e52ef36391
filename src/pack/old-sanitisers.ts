import type { InjectionModel } from "../detectors/injection/model.js";
import { distinctSanitisers, HASH_MASK, type LearnedSanitiser, wordHash } from "../detectors/injection/sanitisers.js";
import type { FeatureSet } from "../embedding/encoder.js";
import { FLAW_CLASSES, type FlawClass } from "../flow/models/vocabulary.js";
import { hashText, mix, sha256 } from "../math/hash.js";
import { logitOf } from "../math/logistic.js";

/*
 * kenscan 0.1 learned a sanitiser as weights on the hashed words of a call's name. The weights alone would also pass
 * every name that shares a word with one, so the names are recovered from the training examples that lie beside them.
 * An example is a set of hashes: of facts about a flow, of its sink, and of the words of the unknown calls on its way.
 */

export interface OldClassifier {
  weights: Float32Array;
  examples: { features: FeatureSet; isDangerous: boolean }[];
}

export interface OldInjectionModel extends Omit<InjectionModel, "sanitisers"> {
  classifier: OldClassifier;
}

// A pack that extends a shipped one begins with these examples, which no team taught it.
const SHIPPED = { examples: 487, digest: "fc2a6e409d77144eb3570e2eceeae5a4cf8d05e61da185796dfa0b05da82dd88" };

// The facts that made no flow safe. An example with any other may be safe for that reason.
const IDLE_FACTS = [
  ...["input", "stored", "parameter", "field"].map((origin) => `from ${origin}`),
  ...["through", "named like a cleaner", "unprotected", "cleans another"],
  ...["joined", "direct", "in sql", "in html", "in a shell", "typed data", "resolved"],
];

function hashesOfFact(fact: string, flawClass: FlawClass): number[] {
  return [hashText(fact) & HASH_MASK, mix(hashText(flawClass), hashText(fact)) & HASH_MASK];
}

function ownExamples({ examples }: OldClassifier): OldClassifier["examples"] {
  const first = examples.slice(0, SHIPPED.examples).map(({ features }) => features);
  if (sha256(first.join(" ")) !== SHIPPED.digest) return examples;
  // A team's split renders the shipped moulds again.
  const shipped = new Set(first.map(String));
  return examples.filter(({ features }) => !shipped.has(String(features)));
}

/** For each safe twin of a mould, the hashes that a name on its flow can have. The geometry holds its words in full. */
function hashesInSafeTwins({ geometry, precedents }: OldInjectionModel): Set<number>[] {
  const isSafeTwin = (at: number) =>
    geometry.labels[at] < 0 && precedents[geometry.precedents[at]]?.project?.startsWith("the mould ");
  // A name of several words has one more feature, made from its first.
  const hashesOf = (word: number) => [wordHash(word), wordHash(mix(word, 1))];
  return geometry.references.flatMap((words, at) => (isSafeTwin(at) ? [new Set([...words].flatMap(hashesOf))] : []));
}

/** What each safe example may owe its safety to: its hashes, less those of its sink and of the calls that a flaw has too. */
function suspectedNames(classifier: OldClassifier, own: OldClassifier["examples"], flawClass: FlawClass): number[][] {
  const idle = new Set(IDLE_FACTS.flatMap((fact) => hashesOfFact(fact, flawClass)));
  const withoutFacts = ({ features }: { features: FeatureSet }) => [...features].filter((hash) => !idle.has(hash));
  const flaws = classifier.examples.filter(({ isDangerous }) => isDangerous).map(withoutFacts);
  const safe = own.filter(
    ({ features, isDangerous }) =>
      !isDangerous &&
      hashesOfFact("through", flawClass).every((hash) => features.includes(hash)) &&
      logitOf(classifier.weights, features) < 0,
  );
  return safe.map(withoutFacts).flatMap((hashes) => {
    const within = flaws.filter((flaw) => flaw.length && flaw.every((hash) => hashes.includes(hash)));
    const [closest] = within.sort((a, b) => b.length - a.length);
    // Without a flaw that shares the sink, any one of the hashes may be the sink's.
    const shared = closest ? [closest] : hashes.map((hash) => [hash]);
    return shared.map((some) => hashes.filter((hash) => !some.includes(hash)));
  });
}

export function migrateInjection(old: OldInjectionModel): InjectionModel {
  const { classifier, precedents, geometry } = old;
  const [own, twins] = [ownExamples(classifier), hashesInSafeTwins(old)];
  const isName = (hashes: number[]) =>
    hashes.length > 0 && twins.some((twin) => hashes.every((hash) => twin.has(hash)));
  const found = FLAW_CLASSES.flatMap((flawClass) =>
    suspectedNames(classifier, own, flawClass)
      .filter(isName)
      .map((wordHashes): LearnedSanitiser => ({ class: flawClass, wordHashes })),
  );
  return { sanitisers: distinctSanitisers(found), precedents, geometry };
}
