import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { cloneOf } from "../dist/lab/dataset/lock.js";
import { lot } from "../dist/math/random.js";
import { languageOf } from "../dist/source/languages.js";
import { cacheDirectory } from "../dist/system/cache.js";
import { chunks } from "../dist/system/collections.js";
import { listTree, readBlobs } from "../dist/system/git.js";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cli = join(root, "dist/cli/main.js");
export const publicData = process.env.KENSCAN_DATA ?? join(root, "../shared/data");
export const publicPairs = join(publicData, "c/pairs.jsonl.gz");
export const clones = cacheDirectory("clones");
export const model = process.env.KENSCAN_MODEL ?? "FacebookAI/roberta-base";
export const pack = process.env.KENSCAN_PACK ?? "default";

/** Each exam has a development half, which is the default, and a sealed half, which `--sealed` opens. */
export const sealed = process.argv.includes("--sealed");
export const isSealed = (name) => lot(name, 77) < 0.5;

export function scratch(name) {
  const directory = join(cacheDirectory("bench"), name);
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  return directory;
}

/** The C and C++ files of a commit, or else those that are wanted, written to the cache once. */
export async function treeOf(repository, ref, isWanted = languageOf) {
  const clone = await cloneOf(repository, clones, [ref]);
  const tree = join(cacheDirectory("bench"), "trees", `${repository.project}-${ref}`);
  if (existsSync(tree)) return tree;
  const files = (await listTree(clone, ref)).filter(({ path }) => isWanted(path));
  for (const batch of chunks(files, 500)) {
    const blobs = await readBlobs(
      clone,
      batch.map(({ blob }) => blob),
    );
    for (const [index, { path }] of batch.entries()) {
      mkdirSync(dirname(join(`${tree}.part`, path)), { recursive: true });
      if (blobs[index]) writeFileSync(join(`${tree}.part`, path), blobs[index]);
    }
  }
  renameSync(`${tree}.part`, tree);
  return tree;
}

/** A copy of a tree's C files. Flawfinder stops at the first byte that is not UTF-8. */
export function asUtf8(tree) {
  const copy = scratch("utf8");
  for (const path of readdirSync(tree, { recursive: true }).filter(languageOf)) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), readFileSync(join(tree, path), "utf8"));
  }
  return copy;
}

/** Runs a command under GNU time. Status 1 means alerts, 3 an incomplete scan, and 124 that `timeout` stopped it. */
export function timed(command, args, options = {}) {
  const report = join(scratch("time"), "report");
  const { stdout: output, status } = spawnSync("time", ["-q", "-f", "%e %M", "-o", report, command, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "ignore"],
    // Node reads these certificates as it starts, which would flatter every ratio to its own start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    ...options,
  });
  if (![0, 1, 3, 124].includes(status)) throw new Error(`${command} ${args.join(" ")} ended with status ${status}`);
  const [seconds, kilobytes] = readFileSync(report, "utf8").split(" ").map(Number);
  return { seconds, megabytes: Math.round(kilobytes / 1024), output };
}

export const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

/** The parts that the command line names, or else all of them. */
export function partsToRun(parts) {
  const named = Object.keys(parts).filter((name) => process.argv.includes(name));
  return (named.length ? named : Object.keys(parts)).map((name) => parts[name]);
}
