import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, rmSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt } from "./cache.js";

// Runs a long command under a time limit, and leaves nothing of it behind when kenscan is stopped.

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const cleanUps = new Set<() => void>();

function cleanUp(): void {
  for (const action of [...cleanUps].reverse()) attempt(action);
}

function stopBy(signal: NodeJS.Signals): void {
  // A program that uses the library may have its own plans for the signal.
  if (process.listenerCount(signal) > 1) return;
  cleanUp();
  process.off(signal, stopBy).kill(process.pid, signal);
}

/** Does `action` if the process ends before `work` has. */
async function guarded<T>(action: () => void, work: () => Promise<T>): Promise<T> {
  const listen = (verb: "on" | "off") => {
    process[verb]("exit", cleanUp);
    for (const signal of SIGNALS) process[verb](signal, stopBy);
  };
  if (cleanUps.add(action).size === 1) listen("on");
  try {
    return await work();
  } finally {
    cleanUps.delete(action);
    if (!cleanUps.size) listen("off");
  }
}

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "kenscan-"));
  const whole = { recursive: true, force: true };
  // A command may leave what cannot be removed, which is no reason to lose its result.
  return guarded(
    () => rmSync(folder, whole),
    () => work(folder).finally(() => rm(folder, whole).catch(() => {})),
  );
}

export interface Bounds {
  cwd: string;
  /** Added to kenscan's own environment. */
  env?: Record<string, string>;
  seconds: number;
  /** The files that take its output. Unlike pipes, they do not wait for what it leaves running. */
  stdout: string;
  stderr: string;
}

export interface Ending {
  /** Its status, or the signal that ended it. */
  status: number | string;
  isTimedOut: boolean;
  seconds: number;
}

/** It leads a process group, so that what it started stops with it. Windows has none. */
function stop(child: ChildProcess): void {
  attempt(() => process.kill(-(child.pid as number), "SIGKILL")) ?? child.kill("SIGKILL");
}

export async function runBounded(command: string, { cwd, env, seconds, stdout, stderr }: Bounds): Promise<Ending> {
  const outputs = [openSync(stdout, "w"), openSync(stderr, "w")];
  const started = performance.now();
  const child = spawn(command, {
    cwd,
    env: { ...process.env, ...env },
    shell: true,
    detached: true,
    stdio: ["ignore", ...outputs],
  });
  outputs.forEach(closeSync);
  let isTimedOut = false;
  const timer = setTimeout(() => {
    isTimedOut = true;
    stop(child);
  }, seconds * 1_000);
  const ending = new Promise<number | string>((resolve, reject) => {
    child.on("error", reject).on("exit", (status, signal) => resolve(status ?? String(signal)));
  });
  try {
    const status = await guarded(
      () => stop(child),
      () => ending,
    );
    return { status, isTimedOut, seconds: Math.round(performance.now() - started) / 1_000 };
  } finally {
    clearTimeout(timer);
    stop(child);
  }
}
