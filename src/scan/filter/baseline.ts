import { z } from "zod";
import type { DecidedItem } from "../../detectors/detector.js";
import { KenscanError } from "../../system/errors.js";
import { parseJson, validate } from "../../system/json.js";
import { compareText, decodeText } from "../../system/text.js";
import type { ScanResult } from "../result.js";
import { compare, isSure, type Known, knownOf, sinkKeyOf } from "../sameness/compare.js";
import type { Revision } from "../sameness/revision.js";
import type { Examined } from "../tree.js";

const VERSION = 2;

const identitySchema = z.object({
  holder: z.string(),
  place: z.number(),
  of: z.number(),
  entries: z.array(
    z.object({ path: z.string(), holder: z.string(), label: z.string(), keys: z.string(), text: z.string() }),
  ),
});
const fingerprintedSchema = z.object({
  fingerprint: z.string(),
  outcome: z.enum(["finding", "review"]),
  cve: z.array(z.string()),
  entryPoints: z.array(z.string()).optional(),
});
const entrySchema = fingerprintedSchema.extend({
  path: z.string(),
  function: z.string().nullable(),
  detector: z.string(),
  strength: z.string().optional(),
  cwe: z.array(z.string()),
  identity: identitySchema.optional(),
});
type Fingerprinted = z.infer<typeof fingerprintedSchema>;
type Entry = z.infer<typeof entrySchema>;

/** Picks the items that a baseline accepts. */
export type Baseline = (examined: Examined) => Set<DecidedItem>;

/** An accepted item comes back when it gains a CVE or an entry point, or turns from a review item into a finding. */
function accepts(entry: Fingerprinted, { outcome, item, readers = [] }: DecidedItem): boolean {
  // kenscan 0.1 recorded no entry points, and its review items are often findings now for the very same code.
  if (item.detector === "injection" && !entry.entryPoints) return true;
  return (
    (entry.outcome === "finding" || outcome === "review") &&
    item.cve.every((cve) => entry.cve.includes(cve)) &&
    readers.every((fingerprint) => entry.entryPoints?.includes(fingerprint))
  );
}

function acceptedByFingerprint(entries: readonly Fingerprinted[], { decided, earlier }: Examined): DecidedItem[] {
  const unspent = new Map(entries.map((entry) => [entry.fingerprint, entry]));
  // An entry that stands for an item of a change's base cannot also stand for what the change adds.
  for (const { item } of earlier?.items ?? []) unspent.delete(item.fingerprint);
  return decided.filter((one) => {
    const entry = unspent.get(one.item.fingerprint);
    return entry !== undefined && accepts(entry, one);
  });
}

function acceptedByIdentity(entries: readonly Entry[], { decided, earlier, revision }: Examined): DecidedItem[] {
  // What a change leaves alone has the first claim on the entries.
  const items = [...(earlier?.kept ?? []), ...decided].filter(({ item }) => hasIdentity(item));
  const now = items.map((one) => knownOf(one));
  const stored = entries.map((entry) => ({ ...entry, lacks: entry.cve }));
  const { accepted, unspent } = acceptedAmong(now, stored, revision);
  // An entry of an earlier release may name a sink's former class.
  const moved = now.flatMap((one) => {
    const { formerCwe } = one.decided;
    return formerCwe && !accepted.includes(one.decided) ? { ...one, cwe: [formerCwe] } : [];
  });
  return [...accepted, ...acceptedAmong(moved, unspent, revision).accepted];
}

function acceptedAmong(now: readonly ReturnType<typeof knownOf>[], stored: readonly Known[], revision: Revision) {
  const comparisons = compare<Known>(now, stored, { now: revision });
  // A sure item lists only its sure flows, so the doubtful ones that are left once those are mended are not news.
  const sureSinks = new Set(stored.filter((entry) => entry.identity && isSure(entry)).map(sinkKeyOf));
  const isRemainder = (one: Known) => !isSure(one) && sureSinks.has(sinkKeyOf(one));
  const spent = new Set([...comparisons.values()].flatMap(({ twins }) => twins));
  return {
    accepted: now.filter((one) => !comparisons.get(one)?.isNew || isRemainder(one)).map(({ decided }) => decided),
    unspent: stored.filter((entry) => !spent.has(entry)),
  };
}

/** The classifier's flags go by fingerprint alone, and so do the injections in a result of kenscan 0.1. */
function hasIdentity({ detector, identity, cve }: Pick<Entry, "detector" | "identity" | "cve">): boolean {
  return Boolean(identity) || (detector === "known-fix" && cve.length > 0);
}

export function parseBaseline(bytes: Buffer, where: string): Baseline {
  const stored = validate(parseJson(decodeText(bytes), where), z.looseObject({ version: z.number() }), where);
  if (stored.version > VERSION) throw new KenscanError(`${where} was made by a newer kenscan; upgrade kenscan`);
  if ("findings" in stored)
    throw new KenscanError(`${where} is a report, not a baseline; write one with --output baseline=FILE`);
  if (stored.version < VERSION) {
    const { accepted } = validate(stored, z.object({ accepted: z.array(fingerprintedSchema) }), where);
    return (examined) => new Set(acceptedByFingerprint(accepted, examined));
  }
  const { accepted } = validate(stored, z.object({ accepted: z.array(entrySchema) }), where);
  const others = accepted.filter((entry) => !hasIdentity(entry));
  return (examined) =>
    new Set([
      ...acceptedByIdentity(accepted.filter(hasIdentity), examined),
      ...acceptedByFingerprint(others, examined),
    ]);
}

/** Accepts everything in the result, with what an earlier baseline had accepted and is still there. */
export function formatBaseline({ findings, review, accepted }: ScanResult): string {
  const all = [
    ...findings.map((item) => ({ ...item, outcome: "finding" })),
    ...review.map((item) => ({ ...item, outcome: "review" })),
    ...accepted,
  ];
  const entries = all.map(({ path, function: name, detector, strength, cwe, cve, outcome, fingerprint, identity }) => ({
    path,
    function: name,
    detector,
    strength,
    cwe,
    cve,
    outcome,
    fingerprint,
    identity,
  }));
  entries.sort((a, b) => compareText(a.path, b.path) || compareText(a.fingerprint, b.fingerprint));
  return `${JSON.stringify({ version: VERSION, accepted: entries }, null, 2)}\n`;
}
