import type { ModelLanguage } from "../../../flow/models/vocabulary.js";
import type { Signature } from "../../../flow/trace/signature.js";
import type { RoleQuestion } from "../../../flow/trace/unknown/guesses.js";
import type { FlowOptions } from "../../../languages/flows.js";
import type { RoleModel } from "../roles/model.js";
import { namesIn } from "../roles/names.js";

export function signatureOf(
  language: ModelLanguage,
  { kind, symbol, library, receiver, argument, clues }: RoleQuestion,
): Signature {
  const names = namesIn(language, symbol);
  return {
    language,
    kind,
    ...names,
    library: names.library || library,
    owner: names.owner || (receiver ?? ""),
    argument,
    clues,
  };
}

/** Puts the engine's questions to the role model. */
export function guesserOf(roles: RoleModel): FlowOptions["guess"] {
  return (language, questions) => roles.guess(questions.map((question) => signatureOf(language, question)));
}
