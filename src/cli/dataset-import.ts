import type { Command } from "commander";
import type { ImportOptions } from "../lab/dataset/import/import.js";
import { plain } from "../report/plain.js";
import { count, describeCounts } from "../system/text.js";
import { repeated } from "./options.js";
import { note, withProgress } from "./progress.js";

export function addImport(dataset: Command): void {
  dataset
    .command("import")
    .description("convert PrimeVul, TitanVul, VulGate, Big-Vul, MegaVul, SVEN or any table to pairs")
    .argument("<file...>", "CSV, JSON, JSONL or Parquet files; all but Parquet may be gzipped")
    .requiredOption("--out <pairs>", "the JSONL file to write")
    .option("--map <field=column,...>", "where a field is, such as vulnerable=old,patched=new", repeated)
    .option("--advisories <path>", "NVD, OSV or CVE records, to fill in missing project, year and CWE", repeated)
    .action(async (paths: string[], flags: Omit<ImportOptions, "map"> & { map?: string[] }) => {
      const { parseMapping } = await import("../lab/dataset/import/layouts.js");
      const options = { ...flags, map: flags.map && parseMapping(flags.map.join()) };
      const { importDataset } = await import("../lab/dataset/import/import.js");
      const onBadRow = (where: string, problem: string) => note(`${where}: ${problem}; row dropped`);
      const { rows, pairs, dropped } = await withProgress((progress) =>
        importDataset(paths, { ...options, onBadRow, progress }),
      );
      console.log(
        plain(
          `Wrote ${options.out}: ${count(pairs, "pair")} from ${count(rows, "row")}. Rows dropped: ${describeCounts(dropped) || "none"}.`,
        ),
      );
    });
}
