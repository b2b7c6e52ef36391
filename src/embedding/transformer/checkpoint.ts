import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { KenscanError } from "../../system/errors.js";
import { readJson } from "../../system/json.js";
import type { Progress } from "../../system/progress.js";
import { HubRepository } from "../hub/repository.js";

const size = z.number().int().positive();

const configSchema = z.object({
  model_type: z.enum(["roberta", "bert"], "kenscan runs RoBERTa and BERT models only"),
  hidden_size: size,
  num_attention_heads: size,
  num_hidden_layers: size,
  max_position_embeddings: size,
  hidden_act: z.enum(["gelu", "gelu_new", "gelu_pytorch_tanh", "relu"]).default("gelu"),
  layer_norm_eps: z.number().default(1e-12),
  pad_token_id: z.number().int().nullish(),
  position_embedding_type: z.literal("absolute").optional(),
});

export type ModelConfig = z.infer<typeof configSchema>;

/** A model's files, in a folder or on the hub. */
export interface Checkpoint {
  /** A hub id, or the full path of a folder. */
  model: string;
  /** The commit on the hub. Null for a folder. */
  revision: string | null;
  config: ModelConfig;
  /** Null when the model has no such file. */
  file(name: string): Promise<string | null>;
}

/** Opens a folder, a hub id, or `id@revision`. */
export async function openCheckpoint(source: string, progress: Progress): Promise<Checkpoint> {
  let files: Omit<Checkpoint, "config">;
  if (statSync(source, { throwIfNoEntry: false })?.isDirectory() && !/@[0-9a-f]{40}$/.test(source)) {
    const file = async (name: string) => (existsSync(join(source, name)) ? join(source, name) : null);
    files = { model: resolve(source), revision: null, file };
  } else {
    const [id, revision = "main"] = source.split("@");
    const repository = new HubRepository(id, revision, progress);
    files = { model: id, revision: await repository.commit(), file: (name) => repository.file(name) };
  }
  const configPath = await files.file("config.json");
  if (!configPath) throw new KenscanError(`${source} has no config.json; name a Hugging Face model or its folder`);
  return { ...files, config: await readJson(configPath, configSchema) };
}

/** RoBERTa numbers its positions from just after the padding token's id. */
export function firstPosition({ model_type, pad_token_id }: ModelConfig): number {
  return model_type === "roberta" ? (pad_token_id ?? 1) + 1 : 0;
}

export function maxTokens(config: ModelConfig): number {
  return config.max_position_embeddings - firstPosition(config);
}
