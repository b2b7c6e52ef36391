// Scans of changes in the web languages, as a gate on pull requests. Results are kept for each build, so a run resumes.
import { Command } from "commander";
import { fixes } from "./gate/fixes.js";
import { history } from "./gate/history.js";

const program = new Command("node bench/gate.js");
program
  .command("fixes")
  .description("the fixes of the development CVEs that a whole scan blocks, and their reverts")
  .option("--label <name>", "where the whole scans are kept (default: named for this build)")
  .action(fixes);
program
  .command("history")
  .description("the last 300 commits of four well-kept applications")
  .option("--only <projects...>", "some of them, such as linkding")
  .action(history);
await program.parseAsync();
