import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writeAtomically } from "../../system/atomic.js";
import { KenscanError } from "../../system/errors.js";
import { readJson, validate } from "../../system/json.js";
import { RECIPES, type Recipe } from "./recipes.js";

export const RECORD_FILE = "finetune.json";
export const RECORD_VERSION = 2;
export const TASKS = ["pairs", "injection"] as const;
export type Task = (typeof TASKS)[number];

export const historySchema = z.array(
  z.object({ step: z.number(), trainingLoss: z.number(), calibrationLoss: z.number() }),
);

const zonesSchema = z.object({
  encoder: z.literal("lexical"),
  /** Of the file that holds the words of the training code. */
  sha256: z.string(),
  /** How many distances the edges were chosen on. */
  calibration: z.number(),
  edges: z.array(z.number()).length(9),
  /** For injection: the classes that the training pairs had. */
  taught: z.array(z.string()).optional(),
});

export type ZonesRecord = z.infer<typeof zonesSchema>;

const recordSchema = z.object({
  version: z.number(),
  recipe: z.enum(Object.keys(RECIPES) as [Recipe]),
  task: z.enum(TASKS),
  /** The first is the harmless one. */
  classes: z.array(z.string()),
  base: z.object({ model: z.string(), revision: z.string().nullable() }).nullable(),
  settings: z.looseObject({ maxTokens: z.number().int().positive(), instruction: z.string() }),
  data: z.object({ split: z.string(), groupBy: z.string(), train: z.number(), calibration: z.number() }),
  device: z.string(),
  history: historySchema,
  bestStep: z.number(),
  /** The CVEs, commits and hashes of the training pairs, by which an exam that overlaps them is known. */
  trainedOn: z.array(z.string()),
  /** Where a scan takes its verdicts. Version 1 lacks this. */
  zones: zonesSchema.optional(),
});

/** What a fine-tuned model is, and how it was made. */
export type FinetuneRecord = z.infer<typeof recordSchema>;

export async function readRecord(folder: string): Promise<FinetuneRecord> {
  const path = join(folder, RECORD_FILE);
  if (!existsSync(path)) throw new KenscanError(`no model at ${folder}; name a folder from "kenscan finetune"`);
  const stored = await readJson(path, z.looseObject({ version: z.number() }));
  if (stored.version > RECORD_VERSION) throw new KenscanError(`${folder} was made by a newer kenscan; upgrade kenscan`);
  return validate(stored, recordSchema, path);
}

export function writeRecord(folder: string, record: FinetuneRecord): Promise<void> {
  return writeAtomically(join(folder, RECORD_FILE), `${JSON.stringify(record, null, 2)}\n`);
}
