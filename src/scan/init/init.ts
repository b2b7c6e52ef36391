import { existsSync, lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import { shownPath } from "../../source/diff/change.js";
import { repositoryAround } from "../../source/repository.js";
import { writeAtomically } from "../../system/atomic.js";
import { KenscanError } from "../../system/errors.js";
import { trustedReader } from "../change/trusted.js";
import { formatBaseline } from "../filter/baseline.js";
import { type ScanOptions, scan } from "../scan.js";
import { readSettings, SETTINGS_FILE } from "../settings.js";
import { type CiService, ciServiceOf, planCi } from "./ci-file.js";

const BASELINE_FILE = "kenscan-baseline.json";
const INSTALLED_SCHEMA = "./node_modules/kenscan/schemas/settings.json";

export interface InitOptions extends Pick<ScanOptions, "cwd" | "exclude" | "progress"> {
  /** By default, the one that the repository uses. */
  ci?: CiService;
  /** kenscan's GitHub Action, as OWNER/NAME@REF. By default, that of the clone from which kenscan runs. */
  action?: string;
}

export interface InitResult {
  /** The repository's root, or the working directory where there is none. The other paths start there. */
  root: string;
  written: string[];
  kept: string[];
  /** What a new baseline accepts, and how many files its scan could not read. */
  accepted?: { findings: number; review: number; skipped: number };
  /** What is left for the user. */
  steps: string[];
}

/** A link that leads nowhere is the user's too. */
function isThere(path: string): boolean {
  return Boolean(lstatSync(path, { throwIfNoEntry: false }));
}

function settingsText(root: string, exclude: readonly string[]): string {
  const settings = {
    // The path of any other install would hold on this machine alone.
    $schema: existsSync(join(root, INSTALLED_SCHEMA)) ? INSTALLED_SCHEMA : undefined,
    baseline: BASELINE_FILE,
    exclude,
  };
  return `${JSON.stringify(settings, null, 2)}\n`;
}

/** Writes the settings, a baseline and a CI file, each only if the repository lacks it. */
export async function init(options: InitOptions = {}): Promise<InitResult> {
  const { exclude = [], action, progress } = options;
  const cwd = resolve(options.cwd ?? ".");
  // A scan of a change reads the settings at the root.
  const root = repositoryAround(cwd) ?? cwd;
  const hasSettings = isThere(join(root, SETTINGS_FILE));
  if (hasSettings && exclude.length)
    throw new KenscanError(`${SETTINGS_FILE} is there already; add the patterns to its "exclude"`);
  const named = (await readSettings(root, trustedReader(null, root))).baseline;
  const baseline = named ? shownPath(root, named) : BASELINE_FILE;
  if (baseline.split("/")[0] === ".." && !isThere(resolve(root, baseline)))
    throw new KenscanError(`${SETTINGS_FILE} names a baseline outside the repository; write it with scan --output`);
  const ci = await planCi(root, options.ci ?? (action ? "github" : await ciServiceOf(root)), action);

  const steps = hasSettings && !named ? [`In ${SETTINGS_FILE}, add "baseline": "${BASELINE_FILE}".`] : [];
  const result: InitResult = { root, written: [], kept: [], steps: [...steps, ...ci.steps] };
  const add = async (path: string, textOf: () => string | Promise<string>) => {
    if (isThere(resolve(root, path))) return void result.kept.push(path);
    await writeAtomically(resolve(root, path), await textOf());
    result.written.push(path);
  };
  // First, since settings that name a missing baseline would stop every scan.
  await add(baseline, async () => {
    const scanned = await scan([], { cwd: root, exclude, progress, baseline: false });
    const { findings, review, summary } = scanned;
    result.accepted = { findings: findings.length, review: review.length, skipped: summary.skipped.length };
    return formatBaseline(scanned);
  });
  await add(SETTINGS_FILE, () => settingsText(root, exclude));
  if (ci.file) await add(ci.file.path, () => ci.file?.text ?? "");
  return result;
}
