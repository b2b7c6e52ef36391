import { z } from "zod";
import type { DecidedItem } from "../../detectors/detector.js";
import { KenscanError } from "../../system/errors.js";
import { parseJson, validate } from "../../system/json.js";
import { compareText, decodeText } from "../../system/text.js";
import type { ScanResult } from "../result.js";

const VERSION = 1;

const baselineSchema = z.object({
  accepted: z.array(
    z.object({ fingerprint: z.string(), outcome: z.enum(["finding", "review"]), cve: z.array(z.string()) }),
  ),
});

/** An accepted item comes back when it gains a CVE, or turns from a review item into a finding. */
export function parseBaseline(bytes: Buffer, where: string): (decided: DecidedItem) => boolean {
  const stored = validate(parseJson(decodeText(bytes), where), z.looseObject({ version: z.number() }), where);
  if (stored.version > VERSION) throw new KenscanError(`${where} was made by a newer kenscan; upgrade kenscan`);
  if ("findings" in stored)
    throw new KenscanError(`${where} is a report, not a baseline; write one with --output baseline=FILE`);
  const accepted = new Map(validate(stored, baselineSchema, where).accepted.map((entry) => [entry.fingerprint, entry]));
  return ({ outcome, item }) => {
    const entry = accepted.get(item.fingerprint);
    return Boolean(
      entry &&
        (entry.outcome === "finding" || outcome === "review") &&
        item.cve.every((cve) => entry.cve.includes(cve)),
    );
  };
}

/** Accepts everything in the result, with what an earlier baseline had accepted and is still there. */
export function formatBaseline({ findings, review, accepted }: ScanResult): string {
  const all = [
    ...findings.map((item) => ({ ...item, outcome: "finding" })),
    ...review.map((item) => ({ ...item, outcome: "review" })),
    ...accepted,
  ];
  const entries = all.map(({ path, function: name, cve, outcome, fingerprint }) => ({
    path,
    function: name,
    cve,
    outcome,
    fingerprint,
  }));
  entries.sort((a, b) => compareText(a.path, b.path) || compareText(a.fingerprint, b.fingerprint));
  return `${JSON.stringify({ version: VERSION, accepted: entries }, null, 2)}\n`;
}
