import { z } from "zod";
import { MARKER } from "../report/markdown.js";
import { describeError, KenscanError } from "../system/errors.js";
import { checkAddress, openApiFetch } from "../system/http.js";
import { describeWait, ServiceError, waitAskedBy, withRetries } from "../system/retry.js";
import { withoutSecrets } from "../system/secrets.js";

const TIMEOUT_MS = 30_000;
const RATE_LIMIT_WAIT_SECONDS = 60;
const MAX_CAUSE_LENGTH = 300;

const commentsSchema = z.array(
  z.object({
    id: z.number(),
    body: z.string().nullish(),
    user: z.object({ login: z.string().optional(), type: z.string() }).nullish(),
  }),
);

export interface PullRequest {
  api: string;
  token: string;
  repository: string;
  number: number;
}

// https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api#exceeding-the-rate-limit
function waitAfter(headers: Headers, message: string): number | undefined {
  const asked = waitAskedBy(headers);
  if (asked !== undefined || !/rate limit/i.test(message)) return asked;
  const reset = headers.get("x-ratelimit-remaining") === "0" && Number(headers.get("x-ratelimit-reset"));
  return reset ? Math.max(1, reset - Date.now() / 1_000) : RATE_LIMIT_WAIT_SECONDS;
}

export async function connect({ api, token }: Pick<PullRequest, "api" | "token">) {
  checkAddress(api, "GITHUB_API_URL");
  const [{ Octokit }, { paginateRest }] = await Promise.all([
    // Development dependencies: only the Action comments, and it runs in a clone.
    import("@octokit/core"),
    import("@octokit/plugin-paginate-rest"),
  ]);
  const github = new (Octokit.plugin(paginateRest))({
    baseUrl: api.replace(/\/+$/, ""),
    request: { fetch: await openApiFetch(api, TIMEOUT_MS) },
  });
  github.hook.before("request", ({ headers }) => {
    headers.authorization = `Bearer ${token.trim()}`;
  });
  github.hook.error("request", (error) => {
    const reply = "response" in error ? error.response : undefined;
    if (!reply) throw new ServiceError(error.message);
    const wait = waitAfter(new Headers(reply.headers as Record<string, string>), error.message);
    // A gateway's error is a whole page of HTML.
    const said = (reply.data as { message?: string } | undefined)?.message ? `: ${error.message}` : "";
    throw new ServiceError(`status ${reply.status}${said}${describeWait(wait)}`, reply.status, wait);
  });
  github.hook.after("request", ({ data }) => {
    if (typeof data === "string") throw new Error("the reply is not JSON; check GITHUB_API_URL and any proxy");
  });
  return github;
}
type GitHub = Awaited<ReturnType<typeof connect>>;

/** Who a personal token belongs to. Null for a workflow's or an app's token, which may not ask. */
async function ownerOfToken(github: GitHub): Promise<string | null> {
  try {
    return (await github.request("GET /user")).data.login;
  } catch (error) {
    if (error instanceof ServiceError && !error.mayPass) return null;
    throw error;
  }
}

/** The latest marked comment by the token's owner, or else by a bot. Anyone can write the marker, so no other counts. */
async function ownComment(github: GitHub, list: string): Promise<number | undefined> {
  const comments = commentsSchema.safeParse(await github.paginate(`GET ${list}`, { per_page: 100 })).data;
  if (!comments) throw new Error("the reply is not a list of comments; check GITHUB_API_URL");
  const marked = comments.filter(({ body }) => body?.startsWith(MARKER));
  const owner = marked.some(({ user }) => user?.type !== "Bot") ? await ownerOfToken(github) : null;
  const byOwner = owner ? marked.findLast(({ user }) => user?.login === owner) : undefined;
  return (byOwner ?? marked.findLast(({ user }) => user?.type === "Bot"))?.id;
}

function remedyFor(error: unknown): string {
  if (!(error instanceof ServiceError) || error.mayPass) return "";
  if (error.status === 401) return "; the token is wrong or has expired";
  const lacksAccess = error.status === 404 || /not accessible/i.test(error.message);
  return lacksAccess ? "; the token needs `pull-requests: write`, which a fork's pull request does not get" : "";
}

/** Keeps one comment up to date. With nothing to say, it starts none. An error names the cause and any remedy. */
export async function updateComment(pull: PullRequest, body: string, isWorthSaying: boolean): Promise<void> {
  // https://docs.github.com/rest/issues/comments
  const issues = `/repos/${pull.repository}/issues`;
  const list = `${issues}/${pull.number}/comments`;
  try {
    const github = await connect(pull);
    // A post that answers 502 may have been stored, so each try looks again. Octokit's own retries would post twice.
    await withRetries(async () => {
      const id = await ownComment(github, list);
      if (id !== undefined) await github.request(`PATCH ${issues}/comments/${id}`, { body });
      else if (isWorthSaying) await github.request(`POST ${list}`, { body });
    }, RATE_LIMIT_WAIT_SECONDS);
  } catch (error) {
    const cause = withoutSecrets(describeError(error), [pull.token]).slice(0, MAX_CAUSE_LENGTH);
    throw new KenscanError(cause + remedyFor(error));
  }
}
