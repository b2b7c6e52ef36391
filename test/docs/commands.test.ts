import { execFile, execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Command, type CommanderError } from "commander";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { run } from "../../src/cli/all-commands.js";
import { jsonl, repository, root } from "../support/files.js";
import { madeUpPairs } from "../support/pairs.js";
import { reportOf } from "../support/sarif.js";
import { argumentsIn, blocksIn, commandsOf, inlineCodeIn, MANUAL } from "./pages.js";

describe("the manual and the command's parser agree", () => {
  let program: Command;

  // The real program, with no action behind its commands.
  beforeAll(async () => {
    vi.spyOn(Command.prototype, "action").mockReturnThis();
    const parse = vi.spyOn(Command.prototype, "parseAsync").mockReturnThis();
    await run([]);
    [program] = parse.mock.contexts as Command[];
    vi.restoreAllMocks();
    for (const command of withSubcommands(program)) command.configureOutput({ writeOut() {}, writeErr() {} });
  });

  function withSubcommands(command: Command): Command[] {
    return [command, ...command.commands.flatMap(withSubcommands)];
  }

  function errorsOf(command: string): { command: string; code: string; message: string }[] {
    const text = argumentsIn(command);
    if (text === undefined) return [];
    const words = execFileSync("bash", ["-fc", `printf '%s\\0' ${text}`], { encoding: "utf8" }).split("\0");
    try {
      program.parse(words.slice(0, -1), { from: "user" });
      return [];
    } catch (error) {
      const { code, message, exitCode } = error as CommanderError;
      return exitCode === 0 ? [] : [{ command, code, message }];
    }
  }

  test.each([
    ["kenscan scna", "unknownCommand"],
    ["git diff | kenscan scan --dif -", "unknownOption"],
    ["NO_COLOR=1 kenscan scan --fail-on 'all of them'", "invalidArgument"],
    ["kenscan dataset split pairs.jsonl # --out split", "missingMandatoryOptionValue"],
  ])("a wrong example would be noticed: %s", (command, code) => {
    expect(errorsOf(command)).toMatchObject([{ code: `commander.${code}` }]);
  });

  test.each(MANUAL)("the commands of %s parse", (page) => {
    expect(blocksIn(page, "sh").flatMap(commandsOf).flatMap(errorsOf)).toEqual([]);
    // A sentence may name a command without its arguments.
    const inline = inlineCodeIn(page).flatMap(errorsOf);
    expect(inline.filter(({ code }) => !/missing|help/.test(code))).toEqual([]);
  });

  test("every option is in the manual", () => {
    const pages = MANUAL.filter((page) => page !== "CHANGELOG.md");
    const text = pages.map((page) => readFileSync(join(root, page), "utf8")).join("\n");
    const named = new Set(text.match(/--[a-z][a-z-]*/g));
    const options = program.commands.flatMap(withSubcommands).flatMap((command) => command.options);
    expect(options.map(({ long }) => long as string).filter((name) => !named.has(name))).toEqual([]);
  });
});

describe("the manual's examples run on a copy of examples/", { timeout: 300_000 }, () => {
  /** Commands that are only parsed, by what they need. */
  const ONLY_PARSED = {
    "a language model": /--confirm (?!.*--dry-run)/,
    "a network": /https?:\/\/|--encoder |--lock |^kenscan (?:audit-scanner|pack rebuild) /,
    "minutes of work": /^kenscan (?:finetune|train|dataset moulds) /,
    "a file that the reader brings": /^kenscan dataset import |--reference |\[PATH\.\.\.\]/,
  };

  /** A block runs up to its first command that cannot, since later ones may need what that one makes. */
  function runnableIn(block: string): string[] {
    const commands = commandsOf(block);
    const cannotRun = (command: string) =>
      !/^(?:git diff \| )?kenscan /.test(command) ||
      Object.values(ONLY_PARSED).some((pattern) => pattern.test(command));
    const end = commands.findIndex(cannotRun);
    return end < 0 ? commands : commands.slice(0, end);
  }

  /** A repository with the files and branches that the examples name, and a change that is not staged. */
  function project(): string {
    const { directory, git, commit } = repository();
    const report = JSON.stringify(reportOf([["shop/orders.py", 10, "CWE-89"]]));
    const advisory = { id: "CVE-2099-0001", affected: [{ package: { name: "zlib" } }], summary: "A flaw in zlib" };
    cpSync(join(root, "examples"), directory, { recursive: true });
    commit("Start", {
      "advisories/CVE-2099-0001.json": JSON.stringify(advisory),
      "codeql.sarif": report,
      "semgrep.sarif": report,
      "pairs.jsonl": jsonl(madeUpPairs(120)),
      "kenscan-baseline.json": JSON.stringify({ version: 2, accepted: [] }),
    });
    git("branch", "topic");
    cpSync(join(directory, "shop/orders.py"), join(directory, "shop/app.py"));
    return directory;
  }

  const pages = MANUAL.map((page) => ({ page, commands: blocksIn(page, "sh").flatMap(runnableIn) }));
  const installed = `kenscan() { "${process.execPath}" "${join(root, "dist/cli/main.js")}" "$@"; }`;

  test.each(pages.filter(({ commands }) => commands.length))("$page", async ({ commands }) => {
    const cwd = project();
    for (const command of commands) {
      const running = promisify(execFile)("bash", ["-c", `${installed}\n${command}`], { cwd });
      const { code = 0, stderr } = await running.catch((failure) => failure);
      // Status 1 means findings, and it is also Node's own for a crash.
      expect(code, `${command}\n${stderr}`).toBeLessThanOrEqual(1);
      expect(stderr, command).not.toMatch(/Error/);
    }
  });
});
