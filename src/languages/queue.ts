import { sum } from "../math/statistics.js";
import { MAX_LINKED_VALUES } from "./parts.js";

// A linked program takes much memory, so all the programs of this process wait in one queue.

interface Waiting {
  size: number;
  /** How many programs may run at once, with this one. */
  atOnce: number;
  start(): void;
}

const waiting: Waiting[] = [];
const running = new Set<Waiting>();

export function valuesIn(files: readonly { size: number }[]): number {
  return sum(files.map(({ size }) => size));
}

function hasRoomFor(next: Waiting): boolean {
  return !running.size || (running.size < next.atOnce && valuesIn([...running, next]) <= MAX_LINKED_VALUES);
}

/** The largest goes first, so that the others are done beside it. */
function startWhatFits(): void {
  for (const next of waiting.toSorted((a, b) => b.size - a.size)) {
    if (!hasRoomFor(next)) continue;
    waiting.splice(waiting.indexOf(next), 1);
    running.add(next);
    next.start();
  }
}

/** Runs `trace` once there is room to link these files. */
export async function inTurn<T>(
  files: readonly { size: number }[],
  atOnce: number,
  trace: () => Promise<T>,
): Promise<T> {
  const turn: Waiting = { size: valuesIn(files), atOnce, start: () => {} };
  await new Promise<void>((start) => {
    turn.start = start;
    waiting.push(turn);
    // By then the scan's other programs are waiting too.
    setImmediate(startWhatFits);
  });
  try {
    return await trace();
  } finally {
    running.delete(turn);
    // What is held weakly, as summaries are, is let go only between turns of the event loop.
    setImmediate(startWhatFits);
  }
}
