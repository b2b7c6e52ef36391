import { type Command, InvalidArgumentError, Option } from "commander";

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function fraction(text: string): number {
  if (!/^[\d.]+$/.test(text) || !(Number(text) <= 1)) throw new InvalidArgumentError("Give a number from 0 to 1.");
  return Number(text);
}

export function revision(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("Name a commit or a branch. Is its variable set in this pipeline?");
  return text;
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function amount(text: string): number {
  if (!/^[\d.]+(?:e-?\d+)?$/i.test(text) || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError("Give a number such as 0.5 or 1e-4.");
  return Number(text);
}

export function addJudgingOptions(command: Command): Command {
  return command
    .option("--pack <name|dir>", "what to judge with (default: default)")
    .option("--encoder <dir>", "a folder that holds the pack's model, in place of the hub")
    .option("--threshold <p>", "the confidence that a finding in C or C++ needs (default: 0.8)", fraction)
    .option(
      "--injection-threshold <p>",
      "the confidence that an injection needs to be a finding (default: 0.1)",
      fraction,
    )
    .option("--no-cache", "neither read nor write the cache");
}

export function addConfirmOptions(command: Command, sent = "doubtful items, with their code,"): Command {
  return command
    .option("--confirm <provider:model>", `send ${sent} to anthropic:MODEL or openai:MODEL`)
    .option("--confirm-budget <n>", "how many items to send, at most (default: 20)", wholeNumber)
    .option("--confirm-timeout <seconds>", "how long to wait for one reply (default: 120)", amount)
    .option("--dry-run", "show what --confirm would send, and send nothing");
}

export function classifierOption(): Option {
  return new Option(
    "--classifier <dir|linear>",
    "a model from finetune, or the linear classifiers, in place of the pack's",
  );
}
