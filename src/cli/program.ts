import { Command, CommanderError } from "commander";
import { plain } from "../report/plain.js";
import { KenscanError } from "../system/errors.js";
import { version } from "../system/package.js";

const COULD_NOT_RUN = 2;

/** A reader such as `head` may leave early. The status still tells the result. */
function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") return;
  console.error(`kenscan: cannot write the output: ${error.message}`);
  process.exit(COULD_NOT_RUN);
}

/** Runs the one of these commands that `argv` names, and sets the exit status. */
export async function runCommand(commands: readonly ((program: Command) => void)[], argv: string[]): Promise<void> {
  process.stdout.on("error", onOutputError);
  const program = new Command("kenscan")
    .description("A learned vulnerability scanner that knows when to trust itself")
    .version(version)
    .exitOverride();
  for (const add of commands) add(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof KenscanError) console.error(`kenscan: ${plain(error.message)}`);
    else if (!(error instanceof CommanderError)) console.error("kenscan: internal error; please report it\n", error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  }
}
