import type * as Ort from "onnxruntime-web";
import { usableCpus } from "../system/cpus.js";
import { describeError, KenscanError } from "../system/errors.js";
import { assertInstalled, isInstalled } from "../system/optional.js";

export interface Engine {
  /** Engines round differently, so this is part of a cached vector's key. */
  name: string;
  ort: typeof Ort;
}

export type Feeds = Record<string, { values: Float32Array | Int32Array; shape: number[] }>;

export interface Session {
  run(feeds: Feeds): Promise<Record<string, Float32Array>>;
  release(): Promise<void>;
}

let engine: Promise<Engine> | undefined;

function wantsCuda(): boolean {
  return process.env.KENSCAN_ENGINE === "cuda";
}

async function load(name: "onnxruntime-node" | "onnxruntime-web"): Promise<Engine> {
  assertInstalled(name);
  const ort = name === "onnxruntime-node" ? await import("onnxruntime-node") : await import("onnxruntime-web");
  return { name: wantsCuda() ? `${name} with CUDA` : name, ort };
}

/** The WebAssembly engine is slower, and stands in where the native one does not load. */
export function loadEngine(): Promise<Engine> {
  // Read as the library loads; without it, it sends telemetry and writes a device id.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  engine ??=
    process.env.KENSCAN_ENGINE === "wasm"
      ? load("onnxruntime-web")
      : load("onnxruntime-node").catch((error) => {
          if (isInstalled("onnxruntime-web")) return load("onnxruntime-web");
          if (error instanceof KenscanError) throw error;
          const cause = describeError(error).split("\n")[0];
          throw new KenscanError(`onnxruntime-node does not load (${cause}); install onnxruntime-web in its place`);
        });
  return engine;
}

export async function openSession(model: Uint8Array): Promise<Session> {
  const { ort } = await loadEngine();
  const session = await ort.InferenceSession.create(model, {
    intraOpNumThreads: usableCpus(),
    executionProviders: wantsCuda() ? ["cuda"] : undefined,
    logSeverityLevel: 3,
    // Without VNNI, x86's fastest 8-bit product saturates.
    extra: { session: { x64quantprecision: "1" } },
  }).catch((error) => {
    const remedy = "unset KENSCAN_ENGINE, or install onnxruntime-node with its CUDA libraries";
    throw wantsCuda() ? new KenscanError(`cannot use CUDA (${describeError(error).split("\n")[0]}); ${remedy}`) : error;
  });
  return {
    async run(feeds) {
      const tensors = Object.entries(feeds).map(([name, { values, shape }]) => [name, new ort.Tensor(values, shape)]);
      const outputs = await session.run(Object.fromEntries(tensors));
      return Object.fromEntries(Object.entries(outputs).map(([name, { data }]) => [name, data as Float32Array]));
    },
    release: () => session.release(),
  };
}
