// Semgrep with its public rules for the nine classes. Scans the working folder and writes $KENSCAN_SARIF.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { configsFor } from "../semgrep-rules.js";
import { keyOf, tracesOf } from "../semgrep-traces.js";
import { writeSarif } from "./sarif.js";

/** Seconds for one rule on one file. With the default of 5, a busy machine would cost Semgrep results. */
const RULE_LIMIT = 20;
const OPTIONS = [
  "--metrics=off",
  "--disable-version-check",
  "--jobs=1",
  `--timeout=${RULE_LIMIT}`,
  "--quiet",
  "--no-rewrite-rule-ids",
  "--dataflow-traces",
];

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const placeOf = (result) => result.locations[0].physicalLocation;

/** Without a login the SARIF has no traces, but the text report does. */
function addCodeFlows(results, report) {
  const files = results.map((result) => ({ path: placeOf(result).artifactLocation.uri }));
  const traces = tracesOf(report, files);
  for (const result of results) {
    const { artifactLocation, region } = placeOf(result);
    const lines = traces.get(keyOf(artifactLocation.uri, result.ruleId, region.startLine)) ?? [];
    const locations = lines.map((startLine) => ({
      location: { physicalLocation: { artifactLocation, region: { startLine } } },
    }));
    if (locations.length) result.codeFlows ??= [{ threadFlows: [{ locations }] }];
  }
}

/** Semgrep calls every rule's precision very high, and puts its confidence in a tag. */
function setPrecisions(rules) {
  for (const { properties } of rules) {
    const tag = properties.tags.find((name) => name.endsWith(" CONFIDENCE"));
    properties.precision = tag?.replace(" CONFIDENCE", "").toLowerCase();
  }
}

const configs = await configsFor(".");
const folder = mkdtempSync(join(tmpdir(), "kenscan-semgrep-"));
try {
  const sarif = join(folder, "report.sarif");
  const report = execFileSync("semgrep", ["scan", ...OPTIONS, ...configs, `--sarif-output=${sarif}`, "."], {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  const log = readJson(sarif);
  addCodeFlows(log.runs[0].results, report);
  setPrecisions(log.runs[0].tool.driver.rules);
  await writeSarif(log);
} finally {
  rmSync(folder, { recursive: true });
}
