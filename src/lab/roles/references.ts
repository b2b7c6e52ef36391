import { namesOf } from "../../detectors/injection/roles/features.js";
import type { References } from "../../detectors/injection/roles/reader.js";
import { wordsIn } from "../../detectors/injection/roles/words.js";
import type { FeatureSet } from "../../embedding/encoder.js";
import type { RoleExample } from "./example.js";
import { drawn } from "./table.js";

/** With a role, and as many without. A scan indexes them all, and compares each question with each. */
const MAX_REFERENCES = 2_000;

function drawnNames(examples: readonly RoleExample[]): FeatureSet[] {
  const names = examples.map(({ signature }) => namesOf(wordsIn(signature)));
  return drawn([...new Map(names.map((set) => [String(set), set])).values()], MAX_REFERENCES, String);
}

export function referencesOf(examples: readonly RoleExample[]): References {
  return {
    harmful: drawnNames(examples.filter(({ role }) => role !== "neither")),
    harmless: drawnNames(examples.filter(({ role }) => role === "neither")),
  };
}
