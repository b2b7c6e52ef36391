import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const publicPairs = join(root, "../shared/data/c/pairs.jsonl.gz");
export const hasPublicPairs = existsSync(publicPairs);

const folders = [];

export function write(directory, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
  return directory;
}

/** A temporary folder that holds the files. */
export function folder(files = {}) {
  folders.push(realpathSync(mkdtempSync(join(tmpdir(), "kenscan-test-"))));
  return write(folders.at(-1), files);
}

export function removeFolders() {
  for (const directory of folders.splice(0)) rmSync(directory, { recursive: true, force: true });
}

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
export const reference = (name) => readJson(root, "test/reference", `${name}.json`);

/** A git repository whose commits lie one day apart. */
export function repository(directory = folder()) {
  let day = 0;
  const git = (...args) => {
    const date = new Date(Date.UTC(2020, 0, 1 + day)).toISOString();
    const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date, GIT_CONFIG_GLOBAL: "/dev/null" };
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
    return execFileSync("git", [...identity, ...args], { cwd: directory, env, encoding: "utf8", stdio: "pipe" }).trim();
  };
  mkdirSync(directory, { recursive: true });
  git("init", "-b", "main");
  const commit = (message, files = {}) => {
    day++;
    write(directory, files);
    git("add", "-A");
    git("commit", "--allow-empty", "-m", message);
    return git("rev-parse", "HEAD");
  };
  return { directory, git, commit };
}

export const tinyModel = (name = "roberta") => join(root, "test/reference/models", name);

export function copyOf(directory) {
  const copy = folder();
  cpSync(directory, copy, { recursive: true });
  return copy;
}

export function csv(rows, delimiter = ",") {
  const cell = (value) => (/[",;\n]/.test(value) ? `"${String(value).replaceAll('"', '""')}"` : value);
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => `${cells.map(cell).join(delimiter)}\n`)
    .join("");
}
