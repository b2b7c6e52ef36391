import { join, resolve } from "node:path";
import { z } from "zod";
import type { FeatureSet } from "../../embedding/encoder.js";
import { regroup } from "../../embedding/geometry/geometry.js";
import { lexicalEncoder } from "../../embedding/lexical.js";
import type { EncoderOptions } from "../../embedding/open.js";
import { CHARACTER_WINDOWS, type WindowRule, windowsOf } from "../../embedding/windows.js";
import { sha256 } from "../../math/hash.js";
import { softmax } from "../../math/statistics.js";
import { normalisedText, type Unit } from "../../source/unit.js";
import { fileDigest } from "../../system/checksum.js";
import { describeError, KenscanError } from "../../system/errors.js";
import { silent } from "../../system/progress.js";
import { type PythonWorker, startWorker } from "../../system/python.js";
import type { Opinion } from "./linear.js";
import { type FinetuneRecord, RECORD_FILE, readRecord } from "./record.js";
import type { Routing } from "./routing.js";
import { openRouter, type Router } from "./zones.js";

interface Backend {
  windowRule: WindowRule;
  /** Whether the model reads the whole of this text. */
  fits(text: string): boolean;
  logits(texts: readonly string[]): Promise<number[][]>;
  close(): Promise<void>;
}

/** A classifier from `kenscan finetune`. */
export interface TunedModel extends Backend {
  folder: string;
  sha256: string;
  record: FinetuneRecord;
  route: Router;
}

type Options = Pick<EncoderOptions, "cache" | "progress">;

// The record has the checksum of the zones.
const DECIDING_FILES = [RECORD_FILE, "config.json", "tokenizer.json", "model.safetensors"];

async function encoderBackend(folder: string, { settings }: FinetuneRecord, options: Options): Promise<Backend> {
  const { Transformer } = await import("../../embedding/transformer/transformer.js");
  const { loadHead } = await import("../../embedding/transformer/head.js");
  const { maxTokens } = settings;
  const transformer = await Transformer.open(folder, { cache: options.cache, precision: "fp32", maxTokens });
  const { config } = transformer.checkpoint;
  const encoder = transformer.encoderAt({ layer: config.num_hidden_layers, pooling: "first" });
  const head = loadHead(config, join(folder, "model.safetensors"));
  return {
    windowRule: encoder.windowRule,
    fits: (text) => transformer.tokenize(text, true).length <= maxTokens,
    logits: async (texts) =>
      (await encoder.embed(texts.map((text) => transformer.inputOf(text)))).map((state) => head(state as Float32Array)),
    close: async () => {},
  };
}

/** The worker starts with the first text, and serves until `close`. */
function decoderBackend(folder: string, { settings }: FinetuneRecord, { progress = silent }: Options): Backend {
  let worker: PythonWorker | undefined;
  return {
    windowRule: CHARACTER_WINDOWS,
    fits: () => true,
    async logits(texts) {
      if (!texts.length) return [];
      worker ??= startWorker("serve", folder, progress);
      worker.send({ texts, instruction: settings.instruction });
      return worker.receive(z.array(z.array(z.number())).length(texts.length));
    },
    close: async () => worker?.close(),
  };
}

export async function openTuned(path: string, options: Options = {}): Promise<TunedModel> {
  const [folder, record] = [resolve(path), await readRecord(path)];
  const digests = await Promise.all(DECIDING_FILES.map((file) => fileDigest(join(folder, file)))).catch((error) => {
    throw new KenscanError(`cannot read ${error.path}: ${describeError(error)}; restore the model`);
  });
  const route = await openRouter(folder, record);
  const backend = await (record.recipe === "qlora" ? decoderBackend : encoderBackend)(folder, record, options);
  return { ...backend, folder, record, route, sha256: sha256(digests.join()) };
}

/** As `classify` gives them: a unit has the score of its most suspicious window. */
export async function tunedOpinions(model: TunedModel, units: readonly Unit[]): Promise<Opinion[]> {
  const windows = units.map(({ statements }) => windowsOf(statements, model.windowRule));
  const scores = (await model.logits(windows.flat().map(normalisedText))).map((logits) => readingOf(logits).score);
  return regroup(scores, windows).map((own, at) => {
    const score = own.reduce((a, b) => Math.max(a, b));
    const window = windows[at][own.indexOf(score)];
    return { score, suspicion: score, startLine: window[0][0].line, endLine: window.flat().at(-1)?.line as number };
  });
}

/** A unit as a model's zones see it. */
export function wordsOfWindows({ statements }: Unit): FeatureSet[] {
  return windowsOf(statements, lexicalEncoder.windowRule).map((window) => lexicalEncoder.prepare(window));
}

/** Distance comes first, so the model never runs on a unit that it would not be trusted with. That gets no opinion. */
export async function routedOpinions(
  model: TunedModel,
  units: readonly Unit[],
): Promise<{ byModel: Routing; opinion?: Opinion }[]> {
  const routings = await model.route(units.map(wordsOfWindows));
  const near = units.filter((_, at) => routings[at].judged);
  const opinions = await tunedOpinions(model, near);
  return routings.map((byModel, at) =>
    byModel.judged ? { byModel, opinion: opinions[near.indexOf(units[at])] } : { byModel },
  );
}

/** The likeliest class, and the chance of any but the harmless one. */
export function readingOf(logits: readonly number[]): { top: number; score: number } {
  return { top: logits.indexOf(Math.max(...logits)), score: 1 - softmax(logits)[0] };
}
