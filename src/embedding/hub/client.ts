import { checkAddress, type Fetch, openFetch } from "../../system/http.js";
import type { Progress } from "../../system/progress.js";
import { describeWait, ServiceError, waitAskedBy, withRetries } from "../../system/retry.js";
import { withoutSecrets } from "../../system/secrets.js";
import type { HubSettings } from "./settings.js";

export const COMMIT = /^[0-9a-f]{40}$/;
const MAX_REDIRECTS = 10;
// The hub counts requests in windows of five minutes.
const LONGEST_WAIT_SECONDS = 300;

export interface RemoteFile {
  url: string;
  /** The SHA-256 of a large file, or the git blob id of a small one. */
  etag: string;
  commit: string;
  size: number;
}

/** A 404 that the hub itself did not explain, as from a mirror or a gateway. It is worth one more try. */
export class UnexplainedAbsence extends ServiceError {
  constructor(private readonly turn: number) {
    super("status 404", 404);
  }

  override get mayPass(): boolean {
    return this.turn === 1;
  }
}

export function refusalIn({ status, headers }: Response, turn: number): ServiceError {
  if (status === 404 && !headers.has("x-error-code")) return new UnexplainedAbsence(turn);
  const said = headers.get("x-error-message") ?? headers.get("x-error-code");
  const wait = status === 429 || status >= 500 ? waitAskedBy(headers) : undefined;
  return new ServiceError(`status ${status}${said ? `: ${said}` : ""}${describeWait(wait)}`, status, wait);
}

/** The two requests that kenscan makes of the hub. */
export class HubClient {
  #fetch?: Promise<Fetch>;

  constructor(
    private readonly settings: HubSettings,
    private readonly progress: Progress,
  ) {}

  /** `fetch` drops the token when a redirect leaves the host. */
  async request(url: string, options: RequestInit & { headers?: Record<string, string> }): Promise<Response> {
    checkAddress(this.settings.endpoint, "HF_ENDPOINT");
    const token = this.settings.token();
    this.#fetch ??= openFetch(this.settings.patienceMs);
    // Ranges and sizes count the bytes as stored.
    const headers = { "accept-encoding": "identity", ...(token && { authorization: `Bearer ${token}` }) };
    return (await this.#fetch)(url, { ...options, headers: { ...headers, ...options.headers } });
  }

  persistently<T>(attempt: (turn: number) => Promise<T>): Promise<T> {
    return withRetries(attempt, LONGEST_WAIT_SECONDS, this.progress);
  }

  withoutSecrets(text: string): string {
    return withoutSecrets(text, [this.settings.token()]);
  }

  /** What the hub says of a file. Null only when it says that the revision has no such file. */
  async head(start: string, turn = 1): Promise<RemoteFile | null> {
    let url = start;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await this.request(url, { method: "HEAD", redirect: "manual" });
      const { status, headers } = response;
      if (status === 404 && headers.get("x-error-code") === "EntryNotFound") return null;
      if (status >= 400) throw refusalIn(response, turn);

      // A small file or a renamed model is redirected within the host. A large file's redirect has its facts.
      const target = status >= 300 ? URL.parse(headers.get("location") ?? "", url) : null;
      if (target?.origin === new URL(url).origin && !headers.has("x-linked-etag")) {
        url = target.href;
        continue;
      }
      const etag = /[0-9a-f]{64}|[0-9a-f]{40}/.exec(headers.get("x-linked-etag") ?? headers.get("etag") ?? "")?.[0];
      const commit = headers.get("x-repo-commit") ?? "";
      if (etag && COMMIT.test(commit))
        return { url, etag, commit, size: Number(headers.get("x-linked-size") ?? headers.get("content-length")) };
      throw new ServiceError(target ? `it redirects to ${target.origin}` : "the reply is not a hub's", status);
    }
    throw new ServiceError("it redirects without end", 302);
  }
}
