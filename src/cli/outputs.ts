import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { assertNotInput, writeAtomically } from "../system/atomic.js";
import { KenscanError } from "../system/errors.js";
import { repeated } from "./options.js";
import { wantsColor } from "./terminal.js";

export interface OutputFlags<F> {
  format: F;
  output?: string[];
}

/** The path of standard output is null. */
type Output<F> = { format: F; path: string | null };

export function addOutputOptions(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(new Option("--format <format>", "the form of the report").choices(formats).default("text"))
    .option("--output <[format=]file>", "write the report here; with a format, write that as well", repeated);
}

/** A file without a format takes the place of standard output. */
export async function outputsOf<F extends string>(
  { format, output = [] }: OutputFlags<F>,
  formats: readonly F[],
  inputs: readonly string[] = [],
): Promise<Output<F>[]> {
  const files = output.map((text) => {
    const [, name, path] = /^([a-z]+)=(.+)$/s.exec(text) ?? [];
    if (name && !formats.includes(name as F))
      throw new KenscanError(`there is no format ${name}; choose one of ${formats.join(", ")}`);
    return { format: (name as F) ?? format, path: path ?? text, isMain: !name };
  });
  if (new Set(files.map(({ path }) => resolve(path))).size < files.length)
    throw new KenscanError("two outputs name one file; give each its own");
  for (const { path } of files) await assertNotInput(path, inputs);
  return files.some(({ isMain }) => isMain) ? files : [...files, { format, path: null }];
}

/** Writes each report, and sets the exit status. */
export async function deliver<F>(
  result: { blocked: boolean; complete: boolean },
  outputs: readonly Output<F>[],
  render: (format: F, color: boolean) => string,
): Promise<void> {
  for (const { format, path } of outputs) {
    if (path === null) process.stdout.write(render(format, wantsColor()));
    else await writeAtomically(path, render(format, false));
  }
  process.exitCode = statusOf(result);
}

export function statusOf({ blocked, complete }: { blocked: boolean; complete: boolean }): number {
  return blocked ? 1 : complete ? 0 : 3;
}
