import { spawn } from "node:child_process";

const running = new Set();

/** A scanner starts children of its own, so it runs in a process group, and the whole group is stopped. */
function stop(child) {
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

process.on("exit", () => running.forEach(stop));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));

/** Runs a scanner. Gives its output and seconds, and why it `failed` unless it ended in time with one of `statuses`. */
export function run(command, args, { cwd, limit, statuses }) {
  return new Promise((resolve, reject) => {
    const started = performance.now();
    const child = spawn(command, args, { cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    const chunks = [];
    let errors = "";
    let failed;
    const timer = setTimeout(() => {
      failed = `time-out after ${limit} s`;
      stop(child);
    }, limit * 1000);
    running.add(child);
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.stderr.on("data", (chunk) => {
      errors = (errors + chunk).slice(-1000);
    });
    child.on("error", reject);
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      running.delete(child);
      if (!statuses.includes(status)) failed ??= `${signal ?? `status ${status}`}: ${errors.trim()}`;
      const seconds = Math.round(performance.now() - started) / 1000;
      resolve({ output: Buffer.concat(chunks).toString(), errors, seconds, failed });
    });
  });
}
