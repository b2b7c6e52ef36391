import { z } from "zod";
import { confidenceOf, type Evidence, type Tally, tallyFor, tallyOutcomes } from "../detectors/confidence.js";
import { byZone } from "../embedding/geometry/zones.js";
import { rounded, wilsonBounds } from "../math/statistics.js";
import { groupBy, unique } from "../system/collections.js";
import { readTable } from "../system/csv.js";
import { KenscanError } from "../system/errors.js";
import { validate } from "../system/json.js";
import type { Alert } from "./alerts.js";
import type { Assessed } from "./assess.js";
import { fileUnder } from "./locate.js";
import { type HistorySummary, type Precision, VERDICTS } from "./result.js";

const COLUMNS = ["rule", "path", "line", "label"];
const TRUE = /^(?:true|1|yes|tp|true positive)$/i;
const FALSE = /^(?:false|0|no|fp|false positive)$/i;

const cell = z.string().trim();
const rowSchema = z.object({
  tool: cell.optional(),
  rule: cell.min(1, "expected a value"),
  path: cell.min(1, "expected a value"),
  line: cell
    .transform((text) => Number(text.replace(/,0{1,2}$/, "")))
    .pipe(z.number("expected a line number").int().positive("expected a line number")),
  label: cell.refine((text) => TRUE.test(text) || FALSE.test(text), "expected true or false"),
});

/** An alert that the team has looked into. */
export type PastAlert = Alert & { wasTrue: boolean };

/** A row borrows the facts of its rule from today's alerts. */
export async function readHistory(file: string, current: readonly Alert[], root: string): Promise<PastAlert[]> {
  const [byRule, tools] = [groupBy(current, ({ rule }) => rule), unique(current.map(({ tool }) => tool))];
  const past = new Map<string, PastAlert>();
  for await (const { where, cells } of readTable(file, COLUMNS)) {
    const { tool, rule, path, line, label } = validate(cells, rowSchema, where);
    const isOfTool = (name: string) => !tool || name.toLowerCase() === tool.toLowerCase();
    const like = byRule.get(rule)?.find((alert) => isOfTool(alert.tool));
    const found = fileUnder(root, path.replaceAll("\\", "/"));
    const alert: PastAlert = {
      ...(like ?? { title: "", message: "", cwe: [] }),
      priority: { level: "warning" as const },
      isProblem: true,
      isSuppressed: false,
      tool: like?.tool ?? (tool ? (tools.find(isOfTool) ?? tool) : tools.length === 1 ? tools[0] : "an unnamed tool"),
      rule,
      cve: like?.cve ?? [],
      place: { path: found ?? path, isFound: Boolean(found), region: { startLine: line } },
      lastStep: undefined,
      paths: [],
      ends: [],
      wasTrue: TRUE.test(label),
    };
    const key = JSON.stringify([alert.tool, rule, alert.place.path, line]);
    if (past.get(key)?.wasTrue === !alert.wasTrue)
      throw new KenscanError(`${where}: an earlier row gives this alert the other label; keep one`);
    past.set(key, alert);
  }
  if (!past.size) throw new KenscanError(`${file} has no rows; the columns are ${COLUMNS.join()}`);
  return [...past.values()];
}

/** The rule and the zone get figures of their own where they make a difference. */
function evidenceOf({ tool, rule }: Alert, { verdict, zone }: Assessed): Evidence {
  return { detector: tool, strength: verdict, circumstances: [`rule ${rule}`, `zone ${zone}`] };
}

function precisionOf(some: readonly { wasTrue: boolean }[]): Precision {
  const right = some.filter(({ wasTrue }) => wasTrue).length;
  return { right, total: some.length, precision: some.length ? rounded(right / some.length) : null };
}

/** A scanner's record in the team's history. */
export class History {
  readonly #past: (PastAlert & Assessed)[];
  readonly #tallies: Tally[];

  constructor(past: readonly PastAlert[], assessed: readonly Assessed[]) {
    this.#past = past.map((alert, at) => ({ ...alert, ...assessed[at] }));
    this.#tallies = tallyOutcomes(this.#past.map((one) => ({ ...evidenceOf(one, one), right: one.wasTrue })));
  }

  /** The verdict changes only where the record, at 95% confidence, speaks against it. */
  revised(alert: Alert, assessed: Assessed, threshold: number): Assessed {
    const tally = assessed.verdict === "unjudged" ? null : tallyFor(evidenceOf(alert, assessed), this.#tallies);
    if (!tally) return assessed;
    const { right, total } = tally;
    const confidence = confidenceOf(tally);
    const { lower, upper } = wilsonBounds(right, total);
    const isRefuted = assessed.verdict === "likely" ? upper < threshold : lower > 1 - threshold;
    const measured =
      lower >= threshold ? "likely" : upper <= 1 - threshold ? "unlikely" : isRefuted ? "unsure" : assessed.verdict;
    return {
      ...assessed,
      verdict: confidence === null ? assessed.verdict : measured,
      reason: `${assessed.reason}; ${right} of ${total} such past alerts were true`,
      history: { right, total, confidence: confidence && rounded(confidence) },
    };
  }

  summary(): Record<string, HistorySummary> {
    const summaryOf = (some: (PastAlert & Assessed)[]) => ({
      ...precisionOf(some),
      byZone: byZone((zone) => precisionOf(some.filter((one) => one.zone === zone))),
      byVerdict: Object.fromEntries(
        VERDICTS.map((verdict) => [verdict, precisionOf(some.filter((one) => one.verdict === verdict))]),
      ) as HistorySummary["byVerdict"],
    });
    return Object.fromEntries(
      [...groupBy(this.#past, ({ tool }) => tool)].map(([tool, some]) => [tool, summaryOf(some)]),
    );
  }
}
