import type { DecidedItem } from "../../detectors/detector.js";
import { lineReader } from "../../source/sources.js";
import { KenscanError } from "../../system/errors.js";
import { type Lists, ordered } from "../order.js";
import type { Suppression } from "../result.js";
import type { ReadTrusted } from "../settings.js";
import type { Examined } from "../tree.js";
import { parseBaseline } from "./baseline.js";
import { covers, suppressionsIn } from "./suppressions.js";

/** `isAdded` says that the change under review adds the file, which then accepts nothing. */
export async function acceptedBy(
  baseline: string | false | undefined,
  read: ReadTrusted,
  isAdded: boolean,
): Promise<(decided: DecidedItem) => boolean> {
  const bytes = baseline ? await read(baseline) : null;
  if (baseline && !bytes && !isAdded)
    throw new KenscanError(`there is no baseline at ${baseline}; write one with --no-baseline --output baseline=FILE`);
  return bytes ? parseBaseline(bytes, baseline as string) : () => false;
}

/** Sets apart the items that a comment suppresses or the baseline accepts. */
export function filterItems(
  { decided, sources }: Examined,
  isAccepted: (decided: DecidedItem) => boolean,
  refused: readonly Suppression[],
): Lists {
  const lists: Lists = { findings: [], review: [], suppressed: [], accepted: [] };
  const linesOf = lineReader(sources);
  for (const one of decided) {
    const { item, outcome, unit } = one;
    const lines = linesOf(item.path);
    const isRefused = ({ line }: Suppression) =>
      refused.some((other) => other.path === item.path && other.line === line);
    const suppression = suppressionsIn(item.path, lines).find(
      (candidate) => covers(candidate, item, unit, lines) && !isRefused(candidate),
    );
    if (suppression) lists.suppressed.push({ ...item, reason: suppression.reason });
    else if (isAccepted(one)) lists.accepted.push({ ...item, outcome });
    else lists[outcome === "finding" ? "findings" : "review"].push(item);
  }
  return ordered(lists);
}
