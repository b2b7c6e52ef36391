import { existsSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import { totalmem } from "node:os";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import {
  type FinetuneRecord,
  historySchema,
  RECORD_FILE,
  RECORD_VERSION,
  writeRecord,
} from "../../detectors/classifier/record.js";
import { ZONES_FOLDER } from "../../detectors/classifier/zones.js";
import { describeModel } from "../../embedding/spec.js";
import { realLocation, swapDirectory, writeAtomically } from "../../system/atomic.js";
import { KenscanError } from "../../system/errors.js";
import { type Progress, silent } from "../../system/progress.js";
import { startWorker } from "../../system/python.js";
import { assertFolderReplaceable, type OwnFolder } from "../../system/replaceable.js";
import { openSplit } from "../dataset/split/store.js";
import { examOf, examplesOf, settingsOf, type TrainingOptions, taskOf } from "./job.js";
import { modelCard, predictionsCsv } from "./outputs.js";
import { fitZones, trainingKeysOf, writeZones } from "./zones.js";

export interface FinetuneOptions extends TrainingOptions {
  out: string;
  progress?: Progress;
}

const MODEL_FOLDER: OwnFolder = {
  marker: RECORD_FILE,
  schema: z.object({ recipe: z.string(), history: historySchema, trainedOn: z.array(z.string()) }),
  files: [
    ...["README.md", "predictions.csv", "adapter", ZONES_FOLDER, "config.json", "model.safetensors"],
    ...["tokenizer.json", "tokenizer_config.json", "chat_template.jinja"],
  ],
};
const WORK_FOLDER: OwnFolder = {
  marker: "job.json",
  schema: z.object({ recipe: z.string(), classes: z.array(z.string()), calibration: z.array(z.unknown()) }),
  files: ["checkpoint.pt", "checkpoint.part", "model"],
};
// A killed run's lock goes stale within these retries.
const LOCK = { stale: 5_000, retries: { retries: 8, factor: 1, minTimeout: 1_000 }, onCompromised: () => {} };

const resultSchema = z.object({
  logits: z.array(z.array(z.number())),
  history: historySchema,
  bestStep: z.number(),
  revision: z.string().nullable(),
  device: z.string(),
  maxTokens: z.number(),
});

/** A checkpoint serves only the job that made it. The machine's memory is no part of that. */
async function runJob(job: object, work: string, progress: Progress): Promise<z.infer<typeof resultSchema>> {
  const [path, hasCheckpoint] = [join(work, "job.json"), () => existsSync(join(work, "checkpoint.pt"))];
  if (hasCheckpoint() && !(await readFile(path, "utf8")).startsWith(JSON.stringify(job).slice(0, -1)))
    throw new KenscanError(`${work} holds a run with other data or options; repeat that command, or remove the folder`);
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  await writeAtomically(path, JSON.stringify({ ...job, memory }));
  const worker = startWorker("train", path, progress);
  try {
    return await worker.receive(resultSchema).finally(worker.close);
  } catch (error) {
    if (!hasCheckpoint()) await rm(work, { recursive: true });
    throw error;
  }
}

/** Trains a model on a split, and writes it to `out`. Called again after a stop, it resumes. */
export async function finetune(splitDirectory: string, options: FinetuneOptions): Promise<FinetuneRecord> {
  const { progress = silent } = options;
  const settings = settingsOf(options);
  const out = await realLocation(options.out);
  const work = `${out}.partial`;
  if (settings.model && (await realLocation(settings.model)) === out && existsSync(out))
    throw new KenscanError(`${options.out} is the model to start from; choose another --out`);
  await assertFolderReplaceable(out, MODEL_FOLDER);
  await assertFolderReplaceable(work, WORK_FOLDER);
  const split = await openSplit(splitDirectory);
  const task = taskOf(split);
  if (task === "injection" && settings.recipe === "qlora")
    throw new KenscanError("qlora is for C and C++ pairs; choose ce, ce-scl or scratch");
  const examples = examplesOf(split, task);
  // Before the training, so that no failure here can waste it.
  const fitted = await fitZones(split, task, progress);

  await mkdir(work, { recursive: true });
  // Importing it adds signal handlers, which would delay Ctrl-C in every program that uses the library.
  const { lock } = await import("proper-lockfile");
  const release = await lock(work, LOCK).catch(() => {
    throw new KenscanError(`another run is writing ${options.out}; wait for it, or choose another --out`);
  });
  try {
    const { logits, revision, maxTokens, ...course } = await runJob({ ...settings, ...examples }, work, progress);
    const { recipe, model, revision: _, ...used } = settings;
    const record: FinetuneRecord = {
      version: RECORD_VERSION,
      recipe,
      task,
      classes: examples.classes,
      base: model ? { model: describeModel({ model, revision }), revision } : null,
      settings: { ...used, maxTokens },
      data: {
        split: basename(resolve(splitDirectory)),
        groupBy: split.card.groupBy,
        train: examples.train.length,
        calibration: examples.calibration.length,
      },
      ...course,
      trainedOn: trainingKeysOf(split),
      zones: fitted.zones,
    };
    const made = join(work, "model");
    await writeAtomically(join(made, "predictions.csv"), predictionsCsv(basename(out), record, examOf(split), logits));
    await writeAtomically(join(made, "README.md"), modelCard(record));
    await writeZones(made, fitted);
    await writeRecord(made, record);
    // Hours may have passed since the first check.
    await assertFolderReplaceable(out, MODEL_FOLDER);
    await swapDirectory(made, out);
    await rm(work, { recursive: true });
    return record;
  } finally {
    await release();
  }
}
