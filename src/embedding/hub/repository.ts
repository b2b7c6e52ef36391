import { existsSync, readFileSync } from "node:fs";
import { copyFile, mkdir, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { writeAtomically } from "../../system/atomic.js";
import { KenscanError } from "../../system/errors.js";
import type { Progress } from "../../system/progress.js";
import { describeNetworkError, download, headersFor, type RemoteFile } from "./download.js";
import { type HubSettings, hubSettings } from "./settings.js";

const COMMIT = /^[0-9a-f]{40}$/;
const SAFE_PATH = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;
const MAX_REDIRECTS = 5;

class Unreachable extends KenscanError {}

/** One revision of a model on the Hugging Face hub, kept in the cache that the hub's own clients use. */
export class HubRepository {
  readonly #directory: string;
  #commit?: string;

  constructor(
    private readonly id: string,
    private readonly revision: string,
    private readonly progress: Progress,
    private readonly settings: HubSettings = hubSettings(),
  ) {
    if (!SAFE_PATH.test(id) || id.split("/").length > 2 || !SAFE_PATH.test(revision)) {
      throw new KenscanError(`${id} is neither a folder nor a model id such as FacebookAI/roberta-base`);
    }
    this.#directory = join(settings.cache, `models--${id.replace("/", "--")}`);
    if (COMMIT.test(revision)) this.#commit = revision;
  }

  /** Null when the revision has no such file. */
  async #head(revision: string, name: string): Promise<(RemoteFile & { commit: string }) | null> {
    const { endpoint, patienceMs } = this.settings;
    let url = `${endpoint}/${this.id}/resolve/${encodeURIComponent(revision)}/${name}`;
    for (let redirects = 0; ; redirects++) {
      const request = { method: "HEAD", redirect: "manual" as const, headers: headersFor(this.settings) };
      const { status, headers } = await fetch(url, { ...request, signal: AbortSignal.timeout(patienceMs) }).catch(
        (error) => {
          throw new Unreachable(
            `cannot reach ${endpoint} for ${this.id} (${describeNetworkError(error)}); give --encoder a folder`,
          );
        },
      );
      const location = headers.get("location");
      // A renamed model answers with a path. A large file answers with another host, and with its facts.
      if (location?.startsWith("/") && !location.startsWith("//") && redirects < MAX_REDIRECTS) {
        url = new URL(location, url).href;
        continue;
      }
      if (status === 404) return null;
      const etag = /[0-9a-f]{64}|[0-9a-f]{40}/.exec(headers.get("x-linked-etag") ?? headers.get("etag") ?? "")?.[0];
      const commit = headers.get("x-repo-commit") ?? "";
      if (status >= 400 || !etag || !COMMIT.test(commit)) {
        const remedy = status === 401 || status === 403 ? "check the name and HF_TOKEN" : "try again later";
        throw new Unreachable(
          `the hub does not give ${this.id} (status ${status}); ${remedy}, or give --encoder a folder`,
        );
      }
      return { url, etag, commit, size: Number(headers.get("x-linked-size") ?? headers.get("content-length")) };
    }
  }

  #offlineError(): KenscanError {
    return new KenscanError(`${this.id} is not in ${this.settings.cache}; unset HF_HUB_OFFLINE to download it`);
  }

  /** The commit that the revision stands for. Without the hub, the one that it last stood for. */
  async commit(): Promise<string> {
    if (this.#commit) return this.#commit;
    const ref = join(this.#directory, "refs", this.revision);
    const remembered = existsSync(ref) ? readFileSync(ref, "utf8").trim() : undefined;
    try {
      if (this.settings.offline) throw this.#offlineError();
      const config = await this.#head(this.revision, "config.json");
      if (!config) throw new KenscanError(`${this.id} is no folder, and the hub has no such model at ${this.revision}`);
      if (config.commit !== remembered) await writeAtomically(ref, config.commit);
      this.#commit = config.commit;
    } catch (error) {
      if (!remembered || !(this.settings.offline || error instanceof Unreachable)) throw error;
      this.#commit = remembered;
    }
    return this.#commit;
  }

  /** The file's path in the cache, or null when the model has none. Both answers are remembered. */
  async file(name: string): Promise<string | null> {
    const commit = await this.commit();
    const path = join(this.#directory, "snapshots", commit, name);
    const absence = join(this.#directory, ".no_exist", commit, name);
    if (existsSync(path)) return path;
    if (existsSync(absence)) return null;
    if (this.settings.offline) throw this.#offlineError();

    const remote = await this.#head(commit, name);
    if (!remote) {
      await writeAtomically(absence, "");
      return null;
    }
    const blob = join(this.#directory, "blobs", remote.etag);
    await download(remote, blob, this.settings, (done) =>
      this.progress(`Downloading ${this.id} ${name}`, done, remote.size),
    );
    await mkdir(dirname(path), { recursive: true });
    // Windows allows links only in developer mode.
    await symlink(relative(dirname(path), blob), path).catch(() =>
      existsSync(path) ? undefined : copyFile(blob, path),
    );
    return path;
  }
}
