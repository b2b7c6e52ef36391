import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { z } from "zod";
import { describeError, KenscanError } from "./errors.js";
import { validate } from "./json.js";
import { packagePath } from "./package.js";
import type { Progress } from "./progress.js";

const UV_RUN = ["run", "--no-project", "--python=>=3.11", "--with-requirements=requirements.txt"];
const LOG_KEPT = 20_000;

const messageSchema = z.union([
  z.object({ step: z.string(), done: z.number(), total: z.number() }),
  z.object({ error: z.string() }),
  z.object({ result: z.unknown() }),
]);

export interface PythonWorker {
  send(request: unknown): void;
  /** The next result. Throws `KenscanError` if the worker ends first. */
  receive<T>(schema: z.ZodType<T>): Promise<T>;
  close(): Promise<void>;
}

/** Starts finetune/ in an environment that uv makes from its locked requirements. `path` must be whole. */
export function startWorker(command: "train" | "serve", path: string, progress: Progress): PythonWorker {
  progress("Starting PyTorch, which the first run has to install", 0);
  // Python imports from its working directory, so that must not be the scanned tree.
  const child = spawn("uv", [...UV_RUN, "python", "-B", "-m", "kenscan_finetune", command, path], {
    cwd: packagePath("finetune"),
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-LOG_KEPT);
  });
  child.stdin.on("error", () => {});
  const ending = new Promise<string>((resolve) => {
    child.on("error", (error) =>
      resolve(
        `cannot run uv (${describeError(error)}); get it with "pip install uv", or from https://docs.astral.sh/uv`,
      ),
    );
    child.on("close", (status, signal) => {
      const lines = log.trim().split("\n");
      const cause = lines.find((line) => /^(?:\[rank\d+\]: )?(?:[\w.]+Error|error):/.test(line)) ?? lines.at(-1);
      const isKilled = signal === "SIGKILL" || status === 137;
      resolve(`the worker ${isKilled ? "was killed, perhaps for lack of memory" : `failed: ${cause}`}`);
    });
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  return {
    send: (request) => child.stdin.write(`${JSON.stringify(request)}\n`),
    async receive(schema) {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        // Libraries print too.
        if (!line.value.startsWith('{"')) continue;
        const message = messageSchema.parse(JSON.parse(line.value));
        if ("error" in message) throw new KenscanError(message.error);
        if ("result" in message) return validate(message.result, schema, "the worker's result");
        progress(message.step, message.done, message.total);
      }
      throw new KenscanError(await ending);
    },
    async close() {
      child.stdin.end();
      await ending;
    },
  };
}
