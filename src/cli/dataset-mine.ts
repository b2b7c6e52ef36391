import type { Command } from "commander";
import type { MineOptions } from "../lab/dataset/mine/mine.js";
import { plain } from "../report/plain.js";
import { count, describeCounts } from "../system/text.js";
import { repeated } from "./options.js";
import { withProgress } from "./progress.js";

export function addMine(dataset: Command): void {
  dataset
    .command("mine")
    .description("turn the fixes in git histories into pairs")
    .argument("[repo...]", "folders, or https addresses to clone")
    .requiredOption("--out <pairs>", "the JSONL file to write")
    .option("--pattern <regex>", "commits whose message matches are fixes too")
    .option("--commits <file>", "so are these: a commit on each line, then any CVEs")
    .option("--advisories <path>", "and those in OSV or NVD records, or in files named for a CVE", repeated)
    .option("--language <list>", "mine these languages only, such as c or php,template", (list) => list.split(","))
    .option("--lock <file>", "mine exactly the fixes that a lock file lists")
    .option("--save-lock <file>", "record the fixes that were found in a lock file")
    .option("--clones <dir>", "where addresses are, or are to be, cloned (default: the cache)")
    .action(async (repositories: string[], options: MineOptions) => {
      const { mineDataset } = await import("../lab/dataset/mine/mine.js");
      const { pairs, cves, fixes, dropped } = await withProgress((progress) =>
        mineDataset(repositories, { ...options, progress }),
      );
      const contents = `${count(pairs, "pair")} for ${count(cves, "CVE")}, from ${count(fixes, "commit")}`;
      console.log(plain(`Wrote ${options.out}: ${contents}. Commits left out: ${describeCounts(dropped) || "none"}.`));
    });
}
