import { existsSync, readFileSync } from "node:fs";
import { copyFile, mkdir, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { writeAtomically } from "../../system/atomic.js";
import { KenscanError } from "../../system/errors.js";
import type { Progress } from "../../system/progress.js";
import { ServiceError } from "../../system/retry.js";
import { COMMIT, HubClient, type RemoteFile, UnexplainedAbsence } from "./client.js";
import { download } from "./download.js";
import { type HubSettings, hubSettings } from "./settings.js";

const SAFE_PATH = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;

/** The hub gave no answer about a file, so an earlier one may stand in. */
class Unanswered extends KenscanError {}

function remedyFor({ status, mayPass }: ServiceError): string {
  if (status === 401 || status === 403) return "check the name and HF_TOKEN";
  if (status === 404) return "check the name and the revision";
  return mayPass ? "try again later" : "check HF_ENDPOINT";
}

/** One revision of a model on the Hugging Face hub, kept in the cache that the hub's own clients use. */
export class HubRepository {
  readonly #directory: string;
  readonly #hub: HubClient;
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
    this.#hub = new HubClient(settings, progress);
    if (COMMIT.test(revision)) this.#commit = revision;
  }

  /** Null when the revision has no such file. With an earlier answer to fall back on, it asks only once. */
  async #head(revision: string, name: string, hasFallback: boolean): Promise<RemoteFile | null> {
    const { endpoint, cache, offline } = this.settings;
    if (offline) throw new Unanswered(`${this.id} is not in ${cache}; unset HF_HUB_OFFLINE to download it`);
    const url = `${endpoint}/${this.id}/resolve/${encodeURIComponent(revision)}/${name}`;
    try {
      return await (hasFallback ? this.#hub.head(url) : this.#hub.persistently((turn) => this.#hub.head(url, turn)));
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      const problem = error.status ? `${endpoint} does not give ${this.id}` : `cannot reach ${endpoint} for ${this.id}`;
      const cause = this.#hub.withoutSecrets(error.message);
      const message = `${problem} (${cause}); ${remedyFor(error)}, or give --encoder a folder`;
      const isGone = error.status === 404 && !(error instanceof UnexplainedAbsence);
      throw isGone ? new KenscanError(message) : new Unanswered(message, { cause: error });
    }
  }

  /** The commit that the revision stands for. Without the hub, the one that it last stood for. */
  async commit(): Promise<string> {
    if (this.#commit) return this.#commit;
    const ref = join(this.#directory, "refs", this.revision);
    const remembered = existsSync(ref) ? readFileSync(ref, "utf8").trim() : undefined;
    try {
      const config = await this.#head(this.revision, "config.json", Boolean(remembered));
      if (!config) throw new KenscanError(`${this.id} is no folder, and the hub has no such model at ${this.revision}`);
      if (config.commit !== remembered) await writeAtomically(ref, config.commit);
      this.#commit = config.commit;
    } catch (error) {
      if (!remembered || !(error instanceof Unanswered)) throw error;
      this.#commit = remembered;
    }
    return this.#commit;
  }

  /** Null when the commit has no such file. Only the hub's own word for that is final: a mirror's 404 may pass. */
  async #find(commit: string, name: string): Promise<RemoteFile | null> {
    const absence = join(this.#directory, ".no_exist", commit, name);
    if (existsSync(absence)) return null;
    // This mark is heeded only while the hub cannot be asked, as when offline.
    const unconfirmed = `${absence}.kenscan-unconfirmed`;
    const wasMissing = existsSync(unconfirmed);
    try {
      const remote = await this.#head(commit, name, wasMissing);
      if (!remote) await writeAtomically(absence, "");
      return remote;
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      if (wasMissing) return null;
      if (!(error.cause instanceof UnexplainedAbsence)) throw error;
      await writeAtomically(unconfirmed, "");
      return null;
    }
  }

  /** The file's path in the cache, or null when the model has none. */
  async file(name: string): Promise<string | null> {
    const commit = await this.commit();
    const path = join(this.#directory, "snapshots", commit, name);
    if (existsSync(path)) return path;

    const remote = await this.#find(commit, name);
    if (!remote) return null;
    const blob = join(this.#directory, "blobs", remote.etag);
    await download(remote, blob, this.#hub, (done) =>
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
