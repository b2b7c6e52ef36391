import { describeError } from "../system/errors.js";
import type { TriageResult } from "../triage/result.js";
import { readSarif } from "../triage/sarif.js";
import { triage } from "../triage/triage.js";
import type { Plan } from "./github-plan.js";

/** Ranks what it can of other scanners' reports, and says why not the rest. It never throws: the scan's result stands. */
export async function tryTriage(
  reports: readonly string[],
  { change, isCheckedOut }: Plan,
  options: { root: string; confirm?: string },
): Promise<{ triaged?: TriageResult; problems: string[] }> {
  if (reports.length && !isCheckedOut)
    return { problems: ["Not triaged: the commit that was judged is not checked out, and triage reads the files."] };

  const problems: string[] = [];
  const noted = (error: unknown) => void problems.push(`Not triaged: ${describeError(error)}`);
  const readable: string[] = [];
  for (const path of reports) await readSarif(path).then(() => readable.push(path), noted);
  if (!readable.length) return { problems };
  return { triaged: await triage(readable, { ...options, base: change?.base }).catch(noted), problems };
}
