import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { writeTree } from "../dist/lab/cves/tree.js";
import { cloneOf } from "../dist/lab/dataset/clones.js";
import { cloneOfUrl } from "../dist/lab/libraries/clone.js";
import { lot } from "../dist/math/random.js";
import { quantiles } from "../dist/math/statistics.js";
import { languageOf, webLanguageOf } from "../dist/source/languages.js";
import { cacheDirectory } from "../dist/system/cache.js";
import { range } from "../dist/system/collections.js";

/** The value that follows `--NAME` on the command line. */
export function option(name) {
  const at = process.argv.indexOf(`--${name}`);
  if (at < 0) return undefined;
  if (at + 1 === process.argv.length) throw new Error(`--${name} needs a value`);
  return process.argv[at + 1];
}

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cliOf = (checkout) => resolve(checkout, "dist/cli/main.js");
/** `--checkout` names another built checkout for `cli`, `libraryUrl` and `scanTree`, such as that of the last release. */
const checkout = option("checkout") ?? root;
export const cli = cliOf(checkout);
export const libraryUrl = pathToFileURL(resolve(checkout, "dist/index.js")).href;
export const publicData = process.env.KENSCAN_DATA ?? join(root, "../shared/data");
export const publicPairs = join(publicData, "c/pairs.jsonl.gz");
export const clones = cacheDirectory("clones");
export const model = process.env.KENSCAN_MODEL ?? "FacebookAI/roberta-base";
export const pack = process.env.KENSCAN_PACK ?? "default";

/** Each exam has a development half, which is the default, and a sealed half, which `--sealed` opens. */
export const sealed = process.argv.includes("--sealed");
export const isSealed = (name) => lot(name, 77) < 0.5;

/** `--only` takes a regular expression for the rows to run. */
export const isChosen = (name) => new RegExp(option("only") ?? "").test(name);

export function scratch(name) {
  const directory = join(cacheDirectory("bench"), name);
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  return directory;
}

export function writeFileIn(folder, path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

export const trees = join(cacheDirectory("bench"), "trees");

/** Writes the wanted files of a commit to the cache, once. */
export async function keptTree(clone, ref, name, filter) {
  const tree = join(trees, name);
  if (existsSync(tree)) return tree;
  await writeTree(clone, ref, `${tree}.part`, filter);
  renameSync(`${tree}.part`, tree);
  return tree;
}

/** The source files of a commit, or else those that are wanted. */
export async function treeOf(repository, ref, isWanted = languageOf) {
  return keptTree(await cloneOf(repository, clones, [ref]), ref, `${repository.project}-${ref}`, { isWanted });
}

/** Every text file under 4 MiB of a commit, since a version may be stated in any of them. */
export async function textTreeOf({ url, project }, ref, clone) {
  const isSmallText = (bytes) => bytes.length < 4 * 2 ** 20 && !bytes.includes(0);
  const source = clone ?? (await cloneOfUrl(url, clones, [ref]));
  return keptTree(source, ref, `${project}-${ref}-text`, { isWanted: () => true, isKept: isSmallText });
}

/** An application whole, since its templates have many extensions and its manifests say how its code is linked. */
export const applicationOf = (repository) => textTreeOf(repository, repository.current);

/** The code and templates in a tree, as `{ path, bytes }`. */
export function webFilesIn(tree) {
  return readdirSync(tree, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((file) => ({ path: relative(tree, file), bytes: readFileSync(file) }))
    .filter(({ path, bytes }) => webLanguageOf(path, bytes));
}

export async function scanTree(cwd, options = {}) {
  const { scan } = await import(libraryUrl);
  // An older checkout names no components.
  return { components: [], ...(await scan(["."], { cwd, pack, ...options })) };
}

/** A copy of a tree's C files. Flawfinder stops at the first byte that is not UTF-8. */
export function asUtf8(tree) {
  const copy = scratch("utf8");
  for (const path of readdirSync(tree, { recursive: true }).filter(languageOf)) {
    writeFileIn(copy, path, readFileSync(join(tree, path), "utf8"));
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

/** GNU time counts in hundredths of a second, and Node starts in two or three. */
export function finelyTimed(args, cwd) {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const started = performance.now();
  const { status } = spawnSync(process.execPath, args, { cwd, env, stdio: "ignore" });
  const seconds = Math.round(performance.now() - started) / 1_000;
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} ended with status ${status}`);
  return { seconds, megabytes: timed(process.execPath, args, { cwd }).megabytes };
}

/** Runs the contestants in alternation, and gives each one's median. */
export function race(rounds, contestants) {
  const runs = range(rounds).map((round) => Object.values(contestants).map((run) => run(round)));
  const median = (at, measure) =>
    quantiles(
      runs.map((round) => round[at][measure]),
      [0.5],
    )[0];
  const rows = Object.keys(contestants).map((name, at) => ({
    name,
    seconds: median(at, "seconds"),
    MB: median(at, "megabytes"),
  }));
  console.table(rows.map((row) => ({ ...row, "times the first": (row.seconds / rows[0].seconds).toFixed(2) })));
}

export const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;
export const share = (part, whole) => (whole ? `${part} of ${whole}, ${percent(part, whole)}` : "none");

/** The parts that the command line names, or else all of them. */
export function partsToRun(parts) {
  const named = Object.keys(parts).filter((name) => process.argv.includes(name));
  return (named.length ? named : Object.keys(parts)).map((name) => parts[name]);
}

export function linesIn(files) {
  return files.reduce((total, { bytes }) => total + bytes.toString().split("\n").length, 0);
}
