import { type SpawnOptions, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { pipeline, Readable } from "node:stream";
import { describeError, KenscanError } from "./errors.js";
import { jsonLines, parseJson } from "./json.js";

export type Surroundings = Pick<SpawnOptions, "cwd" | "env">;

export class CommandFailure extends KenscanError {
  constructor(readonly ending: string) {
    super(`the command failed (${ending}); run it by itself to see why`);
  }
}

/** Runs the user's own shell command with the requests on its standard input, and yields each line of JSON that it prints. */
export async function* exchange(
  command: string,
  requests: Iterable<unknown>,
  surroundings: Surroundings = {},
): AsyncGenerator<{ reply: unknown; where: string }> {
  const child = spawn(command, { ...surroundings, shell: true, stdio: ["pipe", "pipe", "inherit"] });
  const ending = new Promise<string | null>((resolve) => {
    child.on("error", (error) => resolve(describeError(error)));
    child.on("close", (status, signal) => resolve(status === 0 ? null : (signal ?? `status ${status}`)));
  });
  // When the command stops reading early, its status or its missing answers tell.
  pipeline(Readable.from(jsonLines(requests)), child.stdin, () => {});
  try {
    let line = 0;
    for await (const text of createInterface(child.stdout)) {
      const where = `line ${++line} of the command's output`;
      if (text.trim()) yield { reply: parseJson(text, where), where };
    }
    const failure = await ending;
    if (failure) throw new CommandFailure(failure);
  } finally {
    child.kill();
    child.stdin.destroy();
    child.stdout.destroy();
  }
}
