import { declaredLocals } from "../../languages/c/locals.js";
import { splitStatements } from "../../languages/c/statements.js";
import { tokenize } from "../../languages/c/tokens.js";
import { seeded, shuffled } from "../../math/random.js";
import { statementText, type Unit } from "../../source/unit.js";
import type { Sample } from "./cases.js";
import { unitOf } from "./detectors/classifier.js";
import type { Answers } from "./detectors/detector.js";

const MAX_SAMPLES = 400;
const NOT_A_VARIABLE = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:\.|->|::|\b(?:struct|union|enum)\b)\s*\w+/;

/** Changes that leave the meaning alone. */
const DISGUISES = {
  /** No comments, a space between all tokens, and each opening brace on a line of its own. */
  reformatted: (code: string) =>
    splitStatements(tokenize(code))
      .map((statement) =>
        statement[0].directive
          ? statementText(statement)
          : `\t${statement.map(({ text }) => (text === "{" ? "\n{" : text)).join(" ")}`,
      )
      .join("\n"),
  /** New names for parameters, local variables and labels. */
  renamed(code: string, unit: Unit) {
    const locals = [...declaredLocals(unit)];
    return code.replace(new RegExp(`${NOT_A_VARIABLE.source}|\\w+`, "g"), (word) =>
      locals.includes(word) ? `value_${locals.indexOf(word)}` : word,
    );
  },
};

type Disguise = keyof typeof DISGUISES;

export interface Disguised extends Sample {
  variant: Disguise;
  /** The index of the sample that it was made from. */
  original: number;
}

/** How many verdicts changed, of those given for both forms of the code. */
export type Stability = Record<Disguise, { compared: number; flipped: number; rate: number }>;

export async function disguisedSamples(samples: readonly Sample[], from: number, seed: number): Promise<Disguised[]> {
  const disguised: Disguised[] = [];
  for (const original of shuffled([...samples.keys()].slice(from), seeded(seed)).slice(0, MAX_SAMPLES)) {
    const { of, side } = samples[original];
    const unit = await unitOf(samples[original]);
    for (const disguise of unit ? (Object.keys(DISGUISES) as Disguise[]) : []) {
      const code = DISGUISES[disguise](of.pair[side], unit as Unit);
      if (code !== of.pair[side])
        disguised.push({ of: { ...of, pair: { ...of.pair, [side]: code } }, side, variant: disguise, original });
    }
  }
  return disguised;
}

export function stabilityOf(originals: Answers, disguised: readonly Disguised[], answers: Answers): Stability {
  const under = (wanted: Disguise) => {
    const changes = disguised.flatMap(({ variant, original }, at) =>
      variant === wanted && answers[at] && originals[original]
        ? answers[at].vulnerable !== originals[original].vulnerable
        : [],
    );
    const flipped = changes.filter(Boolean).length;
    return { compared: changes.length, flipped, rate: flipped / changes.length };
  };
  return { reformatted: under("reformatted"), renamed: under("renamed") };
}
