import { existsSync } from "node:fs";
import { KenscanError } from "../system/errors.js";
import type { Progress } from "../system/progress.js";
import type { Encoder } from "./encoder.js";
import { lexicalEncoder } from "./lexical.js";
import type { EncoderSpec, TransformerSpec } from "./spec.js";

export interface EncoderOptions {
  /** "lexical", a folder, a hub id, or `id@revision`. */
  encoder?: string;
  /** Whether to use the vector cache. Default: true. */
  cache?: boolean;
  progress?: Progress;
}

export type EncoderChoice = EncoderOptions & Partial<Pick<TransformerSpec, "layer" | "pooling" | "precision">>;

const PAPER_LAYER = 3;

/** The encoder for a new pack. */
export async function chooseEncoder(choice: EncoderChoice): Promise<Encoder> {
  const { encoder = "lexical", pooling = "first" } = choice;
  if (encoder === "lexical") {
    if ((choice.layer ?? choice.pooling ?? choice.precision) === undefined) return lexicalEncoder;
    throw new KenscanError("the lexical encoder has no layers; name a model with --encoder");
  }
  const { Transformer } = await import("./transformer/transformer.js");
  const transformer = await Transformer.open(encoder, choice);
  const layers = transformer.checkpoint.config.num_hidden_layers;
  const { layer = Math.min(PAPER_LAYER, layers) } = choice;
  if (layer > layers) throw new KenscanError(`${encoder} has no layer ${layer}; choose one from 0 to ${layers}`);
  if (layer === 0 && pooling === "first") {
    throw new KenscanError(
      "at layer 0 the first token is the same for all code; choose another layer, or --pooling mean",
    );
  }
  return transformer.encoderAt({ layer, pooling });
}

/** The encoder that made a pack. `options.encoder` says where else its model is to be found. */
export async function openEncoder(spec: EncoderSpec, options: EncoderOptions = {}): Promise<Encoder> {
  if (spec.kind === "lexical") return lexicalEncoder;
  if (!options.encoder && !spec.revision && !existsSync(spec.model)) {
    throw new KenscanError(`the pack's model is no longer in ${spec.model}; name its folder with --encoder`);
  }
  const source = options.encoder ?? (spec.revision ? `${spec.model}@${spec.revision}` : spec.model);
  const encoder = await chooseEncoder({ ...options, ...spec, encoder: source });
  if (encoder.spec.kind !== "transformer" || encoder.spec.sha256 !== spec.sha256) {
    throw new KenscanError(
      `${source} does not hold the weights that the pack was made with; restore them, or train again`,
    );
  }
  return { ...encoder, spec };
}
