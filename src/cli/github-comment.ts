import { z } from "zod";
import { MARKER } from "../report/markdown.js";

const PAGE_SIZE = 100;
const TIMEOUT_MS = 30_000;
const commentsSchema = z.array(
  z.object({ id: z.number(), body: z.string().nullish(), user: z.object({ type: z.string() }).nullish() }),
);

export interface PullRequest {
  api: string;
  token: string;
  repository: string;
  number: number;
}

// https://docs.github.com/rest/issues/comments
async function request(
  { api, token, repository }: PullRequest,
  method: string,
  path: string,
  body?: object,
): Promise<unknown> {
  const response = await fetch(`${api}/repos/${repository}/issues/${path}`, {
    method,
    headers: {
      authorization: `Bearer ${token}`,
      accept: "application/vnd.github+json",
      "content-type": "application/json",
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.json();
}

/** Anyone can write the marker, so only a bot's comment counts. */
async function ownComment(pull: PullRequest): Promise<number | undefined> {
  for (let page = 1; ; page++) {
    const comments = commentsSchema.parse(
      await request(pull, "GET", `${pull.number}/comments?per_page=${PAGE_SIZE}&page=${page}`),
    );
    const own = comments.find(({ body, user }) => user?.type === "Bot" && body?.startsWith(MARKER));
    if (own || comments.length < PAGE_SIZE) return own?.id;
  }
}

/** Keeps one comment up to date. With nothing to say, it starts none. */
export async function updateComment(pull: PullRequest, body: string, isWorthSaying: boolean): Promise<void> {
  const id = await ownComment(pull);
  if (id !== undefined) await request(pull, "PATCH", `comments/${id}`, { body });
  else if (isWorthSaying) await request(pull, "POST", `${pull.number}/comments`, { body });
}
