import { z } from "zod";
import type { DecidedItem } from "../../detectors/detector.js";
import { KenscanError } from "../../system/errors.js";
import { parseJson, validate } from "../../system/json.js";
import { compareText, decodeText } from "../../system/text.js";
import type { ScanResult } from "../result.js";

const VERSION = 1;

const entrySchema = z.object({
  fingerprint: z.string(),
  outcome: z.enum(["finding", "review"]),
  cve: z.array(z.string()),
  entryPoints: z.array(z.string()).optional(),
});
const baselineSchema = z.object({ accepted: z.array(entrySchema) });

/** An accepted item comes back when it gains a CVE or an entry point, or turns from a review item into a finding. */
function accepts(entry: z.infer<typeof entrySchema>, { outcome, item }: DecidedItem): boolean {
  // kenscan 0.1 recorded no entry points, and its review items are often findings now for the very same code.
  if (item.detector === "injection" && !entry.entryPoints) return true;
  return (
    (entry.outcome === "finding" || outcome === "review") &&
    item.cve.every((cve) => entry.cve.includes(cve)) &&
    (item.entryPoints ?? []).every(({ fingerprint }) => entry.entryPoints?.includes(fingerprint))
  );
}

export function parseBaseline(bytes: Buffer, where: string): (decided: DecidedItem) => boolean {
  const stored = validate(parseJson(decodeText(bytes), where), z.looseObject({ version: z.number() }), where);
  if (stored.version > VERSION) throw new KenscanError(`${where} was made by a newer kenscan; upgrade kenscan`);
  if ("findings" in stored)
    throw new KenscanError(`${where} is a report, not a baseline; write one with --output baseline=FILE`);
  const accepted = new Map(validate(stored, baselineSchema, where).accepted.map((entry) => [entry.fingerprint, entry]));
  return (decided) => {
    const entry = accepted.get(decided.item.fingerprint);
    return entry !== undefined && accepts(entry, decided);
  };
}

/** Accepts everything in the result, with what an earlier baseline had accepted and is still there. */
export function formatBaseline({ findings, review, accepted }: ScanResult): string {
  const all = [
    ...findings.map((item) => ({ ...item, outcome: "finding" })),
    ...review.map((item) => ({ ...item, outcome: "review" })),
    ...accepted,
  ];
  const entries = all.map(({ path, function: name, cve, outcome, fingerprint, entryPoints }) => ({
    path,
    function: name,
    cve,
    outcome,
    fingerprint,
    entryPoints: entryPoints?.map((entryPoint) => entryPoint.fingerprint),
  }));
  entries.sort((a, b) => compareText(a.path, b.path) || compareText(a.fingerprint, b.fingerprint));
  return `${JSON.stringify({ version: VERSION, accepted: entries }, null, 2)}\n`;
}
