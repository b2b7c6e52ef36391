import { type Command, Option } from "commander";
import { realLocation, writeAtomically } from "../system/atomic.js";
import { KenscanError } from "../system/errors.js";
import { assertNotInput } from "../system/replaceable.js";
import { repeated } from "./options.js";
import { reportColumns, wantsColor } from "./terminal.js";

export interface OutputFlags<F> {
  format: F;
  output?: string[];
}

/** The path of standard output is null. */
type Output<F> = { format: F; path: string | null };

// Where the shell sends standard output to a file, /dev/stdout is a link to that file, which must not be replaced.
const STANDARD_OUTPUT = ["-", "/dev/stdout"];

export function addOutputOptions(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(new Option("--format <format>", "the form of the report").choices(formats).default("text"))
    .option("--output <[format=]file>", "write the report here; with a format, write that as well", repeated);
}

/** Refuses now what must not be replaced. A file without a format takes the place of standard output. */
export async function outputsOf<F extends string>(
  { format, output = [] }: OutputFlags<F>,
  formats: readonly F[],
  inputs: readonly string[] = [],
): Promise<Output<F>[]> {
  const named = output.map((text) => {
    const [, name, path = text] = /^([a-z]+)=(.*)$/s.exec(text) ?? [];
    if (name && !formats.includes(name as F))
      throw new KenscanError(`there is no format ${name}; choose one of ${formats.join(", ")}`);
    if (!path) throw new KenscanError("--output is empty; name a file");
    const isPrinted = STANDARD_OUTPUT.includes(path);
    return { format: (name as F) ?? format, path: isPrinted ? null : path, isMain: !name || isPrinted };
  });
  const taken = new Set<string | null>();
  for (const { format, path } of named) {
    const real = path && (await realLocation(path));
    if (taken.has(real)) throw new KenscanError("two outputs name one file; give each its own");
    taken.add(real);
    if (path === null) continue;
    const { assertReportReplaceable } = await import("../report/recognise.js");
    await assertReportReplaceable(path, format);
    await assertNotInput(path, inputs);
  }
  const outputs = named.some(({ isMain }) => isMain) ? named : [...named, { format, path: null }];
  // A bad date is refused now, and not after the scan.
  if (outputs.some(({ format }) => format === "cyclonedx" || format === "openvex")) {
    const { sourceDate } = await import("../report/components/vex.js");
    sourceDate();
  }
  return outputs;
}

/** Writes each report, and sets the exit status. */
export async function deliver<F>(
  result: { blocked: boolean; complete: boolean },
  outputs: readonly Output<F>[],
  render: (format: F, terminal: { color: boolean; columns?: number }) => string | Promise<string>,
): Promise<void> {
  for (const { format, path } of outputs) {
    if (path === null) process.stdout.write(await render(format, { color: wantsColor(), columns: reportColumns() }));
    else await writeAtomically(path, await render(format, { color: false }));
  }
  process.exitCode = statusOf(result);
}

export function statusOf({ blocked, complete }: { blocked: boolean; complete: boolean }): number {
  return blocked ? 1 : complete ? 0 : 3;
}
