import { execFile } from "node:child_process";
import { join } from "node:path";
import { root } from "./files.js";

/** Runs the built command. */
export function kenscan(args, { input = "", env, ...options } = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 2 ** 28, env: { ...process.env, ...env }, ...options };
    const child = execFile(
      process.execPath,
      [join(root, "dist/cli/main.js"), ...args],
      settings,
      (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}
