import { setTimeout as sleep } from "node:timers/promises";
import { silent } from "./progress.js";

/** A call to an outside service failed. Without a `status`, no whole reply came. */
export class ServiceError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    /** The seconds that the service asks to be left alone for. */
    readonly wait?: number,
  ) {
    super(message);
  }

  /** Whether the same call may work a little later. */
  get mayPass(): boolean {
    const { status, wait } = this;
    return status === undefined || status === 408 || status === 429 || status >= 500 || wait !== undefined;
  }
}

/** The seconds that a failed reply asks to wait, by any of the headers that services say it in. */
export function waitAskedBy(headers: Pick<Headers, "get">): number | undefined {
  const retryAfter = headers.get("retry-after") ?? "";
  const readings = [
    Number.parseFloat(headers.get("retry-after-ms") ?? "") / 1_000,
    Number.isNaN(Number(retryAfter)) ? (Date.parse(retryAfter) - Date.now()) / 1_000 : Number(retryAfter),
    // The hub: no requests remain (r), for this many seconds (t).
    Number(/;\s*r=0\s*;\s*t=(\d+)/.exec(headers.get("ratelimit") ?? "")?.[1]),
  ];
  return readings.find((seconds) => seconds > 0);
}

export function describeWait(wait: number | undefined): string {
  return wait === undefined ? "" : `; the server asks for a wait of ${Math.ceil(wait)} s`;
}

const RETRIES = 3;
const FIRST_PAUSE_MS = 500;

/** Repeats `attempt` while it throws a `ServiceError` that may pass. It gives up at once if asked to wait too long. */
export async function withRetries<T>(
  attempt: (turn: number) => Promise<T>,
  longestWaitSeconds: number,
  progress = silent,
): Promise<T> {
  const { default: retry } = await import("p-retry");
  return retry(attempt, {
    retries: RETRIES,
    minTimeout: FIRST_PAUSE_MS,
    async shouldRetry({ error }) {
      if (!(error instanceof ServiceError) || !error.mayPass) return false;
      const { wait = 0 } = error;
      if (wait > longestWaitSeconds) return false;
      for (let waited = 0; waited < wait; waited++) {
        progress("Waiting, as the server asks", waited, wait);
        await sleep(1_000 * Math.min(1, wait - waited));
      }
      return true;
    },
  });
}
