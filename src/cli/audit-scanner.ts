import { join } from "node:path";
import { type Command, Option } from "commander";
import type { ScannerAuditOptions } from "../lab/cves/audit.js";
import { plainJson } from "../report/plain.js";
import { assertScannerAuditReplaceable } from "../report/recognise.js";
import { writeAtomically } from "../system/atomic.js";
import { amount, repeated, wholeNumber } from "./options.js";
import { withProgress } from "./progress.js";

const INCOMPLETE = 3;

interface Flags extends Omit<ScannerAuditOptions, "only"> {
  scanner?: string[];
  only?: string;
}

export function addAuditScanner(program: Command): void {
  program
    .command("audit-scanner")
    .description("examine scanners on whole repositories, before and after the fixes of real CVEs")
    .argument("[list]", "a file of CVEs (default: the injection CVEs that come with kenscan)")
    .requiredOption("--out <dir>", "where to write report.html and results.json, and to keep scans for resuming")
    .option(
      "--scanner <[name[:languages]=]cmd>",
      "kenscan, or a shell command that scans its working folder and writes SARIF; may be repeated (default: kenscan)",
      repeated,
    )
    .option("--part <name>", "development, sealed or all (default: sealed for kenscan's list, else all)")
    .option("--only <names>", "CVEs, languages and classes, such as java,python,CWE-22")
    .addOption(
      new Option("--after-fix <which>", "the fixed trees to scan").choices(["all", "flagged", "none"]).default("all"),
    )
    .option("--timeout <seconds>", "stop a scan after this long, and count it as a miss", amount, 600)
    .option("--jobs <n>", "scans at a time", wholeNumber, 1)
    .option("--retry", "repeat the stored scans that failed")
    .option("--clones <dir>", "where clones are kept, each as OWNER+NAME (default: in the cache)")
    .option("--seed <n>", "for the bootstrap", wholeNumber, 0)
    .action(async (list: string | undefined, { scanner = [], only, ...options }: Flags) => {
      const [{ auditScanners }, { parseScanner }, { formatScannerAuditPage }, { formatScannerAuditText }] =
        await Promise.all([
          import("../lab/cves/audit.js"),
          import("../lab/cves/scanner.js"),
          import("../report/scanners/page.js"),
          import("../report/scanners/text.js"),
        ]);
      const [resultsPath, pagePath] = [join(options.out, "results.json"), join(options.out, "report.html")];
      await assertScannerAuditReplaceable(resultsPath, pagePath);
      const chosen = { ...options, list, scanners: scanner.map(parseScanner), only: only?.split(",") };
      const results = await withProgress((progress) => auditScanners({ ...chosen, progress }));
      await writeAtomically(resultsPath, plainJson(results));
      await writeAtomically(pagePath, formatScannerAuditPage(results));
      process.stdout.write(formatScannerAuditText(results, pagePath));
      process.exitCode = results.leftOut.length ? INCOMPLETE : 0;
    });
}
