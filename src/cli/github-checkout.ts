import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { KenscanError } from "../system/errors.js";
import { git, resolveCommits } from "../system/git.js";

const FETCH_TIMEOUT_MS = 600_000;

/** The token goes to this server alone. */
export interface Access {
  server?: string;
  token?: string;
}

/** As variables, the token is neither stored in the checkout nor seen in the list of processes. */
function credentials({ server, token }: Access): NodeJS.ProcessEnv {
  if (!server || !token) return {};
  const key = `http.${new URL(server).origin}/.extraheader`;
  const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token.trim()}`).toString("base64")}`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value drops the header that actions/checkout may have stored. GitHub refuses two.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: "",
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: header,
  };
}

/** A job's clone. It fetches from `origin` the commits that it lacks, and never changes the files that are checked out. */
export class Checkout {
  /** Why the last fetch that failed did. */
  #complaint?: string;

  constructor(
    readonly directory: string,
    private readonly access: Access = {},
  ) {}

  async #fetch(wanted: string, ...flags: string[]): Promise<void> {
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...flags, "origin", wanted];
    const env = { ...process.env, ...credentials(this.access), GIT_TERMINAL_PROMPT: "0" };
    await promisify(execFile)("git", args, { cwd: this.directory, env, timeout: FETCH_TIMEOUT_MS }).catch((error) => {
      this.#complaint = error.killed
        ? "it took too long"
        : (/^(?:fatal|error): (.*)/m.exec(error.stderr)?.[1] ?? error.message);
    });
  }

  async #find(name: string): Promise<string | null> {
    return (await resolveCommits(this.directory, [name]))[0];
  }

  async #answer(...args: string[]): Promise<string> {
    return (await git(this.directory, args)).trim();
  }

  /** The commit that is checked out. */
  async current(): Promise<string> {
    const id = await this.#find("HEAD").catch((error) => {
      throw new KenscanError(`${error.message}; run actions/checkout first, and give its path as checkout-path`);
    });
    if (!id) throw new KenscanError("no commit is checked out; run actions/checkout first");
    return id;
  }

  /** Null if it cannot be had. */
  async commit(id: string): Promise<string | null> {
    if (!(await this.#find(id))) await this.#fetch(id);
    return this.#find(id);
  }

  /** The full name of origin's branch, or null if it cannot be had. */
  async branch(name: string): Promise<string | null> {
    const ref = `refs/remotes/origin/${name}`;
    if (!(await this.#find(ref))) await this.#fetch(`+refs/heads/${name}:${ref}`);
    return (await this.#find(ref)) && ref;
  }

  /** A shallow clone may have no merge base, or the wrong one. */
  async deepen(id: string): Promise<void> {
    if ((await this.#answer("rev-parse", "--is-shallow-repository")) === "true") await this.#fetch(id, "--unshallow");
  }

  /** Also at the edge of a shallow clone, where git's history shows none. */
  async parentsOf(id: string): Promise<string[]> {
    const [header] = (await this.#answer("cat-file", "commit", id)).split("\n\n");
    return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
  }

  /** Fetches a commit's parents alone, which is all that a merge needs of a large history. */
  async addParentsOf(id: string): Promise<void> {
    if (!(await this.#find(`${id}^`))) await this.#fetch(id, "--depth=2");
  }

  async isOnBranch(id: string): Promise<boolean> {
    return Boolean(await this.#answer("for-each-ref", "--count=1", "--contains", id, "refs/remotes/origin"));
  }

  async contains(tip: string, id: string): Promise<boolean> {
    return git(this.directory, ["merge-base", "--is-ancestor", id, tip]).then(
      () => true,
      () => false,
    );
  }

  async areRelated(one: string, other: string): Promise<boolean> {
    return Boolean(await this.#answer("merge-base", one, other).catch(() => ""));
  }

  /** Whether `origin` is the repository `OWNER/NAME`. */
  async isCloneOf(name: string): Promise<boolean> {
    const url = await this.#answer("config", "--get", "remote.origin.url").catch(() => "");
    const path = url.replace(/(?:\.git)?\/*$/, "").split(/[/:]/);
    return path.slice(-2).join("/").toLowerCase() === name.toLowerCase();
  }

  /** The error for something that had to be there. */
  lacks(what: string): KenscanError {
    const why = this.#complaint ? `, and fetching failed (${this.#complaint})` : "";
    return new KenscanError(
      `nothing was judged: the checkout lacks ${what}${why}; give the token \`contents: read\`, or fetch it in an earlier step`,
    );
  }
}
