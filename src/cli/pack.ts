import type { Command } from "commander";
import type { ExtendOptions } from "../lab/libraries/extend.js";
import type { SourceOptions } from "../lab/libraries/pin.js";
import type { RebuildOptions } from "../lab/libraries/rebuild.js";
import type { Card } from "../pack/pack.js";
import { plain } from "../report/plain.js";
import { count } from "../system/text.js";
import { withProgress } from "./progress.js";

function describe(out: string, { libraries }: Card): string {
  const { count: known = 0, cves = 0, date } = libraries ?? {};
  return `Wrote ${out}: ${count(cves, "CVE")} of ${count(known, "library", "libraries")}, with advisories up to ${date}.`;
}

function withSources(command: Command): Command {
  return command
    .option("--catalogue <dir>", "a folder with a YAML file for each library (default: the shipped one)")
    .option("--clones <dir>", "where the repositories are, or are to be, cloned (default: the cache)");
}

export function addPack(program: Command): void {
  const pack = program.command("pack").description("bring what a pack knows of copied libraries up to date");

  pack
    .command("extend")
    .description("add newer advisories and patch files to a pack, offline")
    .argument("<path...>", "files or folders of OSV, NVD or CVE JSON 5 records, CISA's KEV list, and .patch files")
    .requiredOption("--out <pack>", "the folder to write")
    .option("--from <pack>", "the pack to add to (default: default)")
    .action(async (paths: string[], options: ExtendOptions) => {
      const { extendWithAdvisories } = await import("../lab/libraries/extend.js");
      const { card, added, changed, removed, unusedPatches } = await withProgress((progress) =>
        extendWithAdvisories(paths, { ...options, progress }),
      );
      console.log(plain(`${describe(options.out, card)} New: ${added}. Changed: ${changed}. Rejected: ${removed}.`));
      if (unusedPatches.length)
        console.log(`No advisory names a library for ${unusedPatches.join(", ")}, so those patches were not used.`);
    });

  withSources(pack.command("rebuild"))
    .description("make a pack from the sources that a lock file pins")
    .argument("<lock>", "the lock file")
    .requiredOption("--out <pack>", "the folder to write")
    .option("--data <dir>", "the folder of the public pairs, to train the fitted parts again too")
    .option("--from <pack>", "without --data, the pack to take the fitted parts from (default: default)")
    .action(async (lock: string, options: RebuildOptions) => {
      const { rebuildPack } = await import("../lab/libraries/rebuild.js");
      const card = await withProgress((progress) => rebuildPack(lock, { ...options, progress }), true);
      console.log(plain(describe(options.out, card)));
    });

  withSources(pack.command("lock"))
    .description("pin the libraries' releases, fixes and advisories as they are today")
    .argument("<lock>", "the lock file to write or update")
    .action(async (lock: string, options: SourceOptions) => {
      const { lockLibraries } = await import("../lab/libraries/pin.js");
      const { libraries } = await withProgress((progress) => lockLibraries(lock, { ...options, progress }), true);
      const releases = libraries.flatMap((library) => library.releases).length;
      console.log(
        plain(`Wrote ${lock}: ${count(releases, "release")} of ${count(libraries.length, "library", "libraries")}.`),
      );
    });
}
