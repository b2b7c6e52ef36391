import { plain } from "../report/plain.js";
import type { Progress } from "../system/progress.js";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const QUIET_START_MS = 300;
const LOG_EVERY_MS = 10_000;

function timeLeft(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1_000);
  return seconds < 90 ? `${seconds} s left` : `${Math.round(seconds / 60)} min left`;
}

function isInteractive(): boolean {
  return process.stderr.isTTY && process.env.TERM !== "dumb";
}

/** A line on standard error that replaces any progress bar. */
export function note(text: string): void {
  process.stderr.write(`${isInteractive() ? "\r\x1b[K" : ""}${plain(text)}\n`);
}

/**
 * Runs `work` with a progress bar on a terminal. Elsewhere, as in a CI log, it prints a line every ten seconds, and
 * with `logSteps` one as each step starts.
 */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>, logSteps = false): Promise<T> {
  const { stderr } = process;
  const interactive = isInteractive();
  let current = { step: "", since: 0, doneAtStart: 0 };
  let hasBar = false;
  let next = Date.now() + (interactive ? QUIET_START_MS : LOG_EVERY_MS);

  const progress: Progress = (step, done, total) => {
    const now = Date.now();
    const isNew = step !== current.step;
    if (isNew) current = { step, since: now, doneAtStart: done };
    // A step may say nothing more for a long time, while the bar would still show the last one.
    if (now < next && !(isNew && (logSteps || hasBar))) return;
    hasBar = interactive;
    next = now + (interactive ? REDRAW_MS : LOG_EVERY_MS);

    const parts = [step];
    if (total) {
      const filled = Math.round((BAR_WIDTH * done) / total);
      if (interactive) parts.push("█".repeat(filled) + "░".repeat(BAR_WIDTH - filled));
      parts.push(`${Math.floor((100 * done) / total)}%`);
      const [elapsed, advanced] = [now - current.since, done - current.doneAtStart];
      if (elapsed > 1_000 && advanced > 0) parts.push(timeLeft((elapsed * (total - done)) / advanced));
    } else if (done) parts.push(String(done));
    const line = plain(parts.join("  "));
    stderr.write(interactive ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
  };
  try {
    return await work(progress);
  } finally {
    if (interactive) stderr.write("\r\x1b[K");
  }
}
