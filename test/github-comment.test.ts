import { expect, onTestFinished, test, vi } from "vitest";
import { updateComment } from "../src/cli/github-comment.js";
import { MARKER } from "../src/report/markdown.js";
import { jsonServer, retryAtOnce } from "./support/server.js";

retryAtOnce();

const [PERSONAL, WORKFLOW] = ["ghp_made_up_token", "ghs_made_up_token"];
const AUTHORS = {
  [`Bearer ${PERSONAL}`]: { login: "ada", type: "User" },
  [`Bearer ${WORKFLOW}`]: { login: "github-actions[bot]", type: "Bot" },
};
const LIST = "/repos/team/app/issues/7/comments";

type Request = { method: string; url: string; headers: Record<string, string>; body: { body: string } };
type Comment = { id: number; user: object; body: string };
/** May answer in the API's place. `serve` does what the API would have done. */
type Fault = (request: Request, serve: () => object) => object | false;

/** The parts of https://docs.github.com/rest that the comment needs, with pages of two. */
async function github(fault: Fault = () => false, comments: Comment[] = []) {
  const serve = ({ method, url, headers, body }: Request) => {
    const { pathname, searchParams } = new URL(url, api.url);
    const user = AUTHORS[headers.authorization];
    if (!user) return { status: 401, body: { message: "Bad credentials" } };
    if (pathname === "/user" && user.type === "User") return { body: user };
    if (pathname === "/user") return { status: 403, body: { message: "Resource not accessible by integration" } };
    if (method === "GET") {
      const page = Number(searchParams.get("page") ?? 1);
      const next = 2 * page < comments.length ? { link: `<${api.url}${LIST}?page=${page + 1}>; rel="next"` } : {};
      return { headers: next, body: comments.slice(2 * page - 2, 2 * page) };
    }
    if (method === "POST") comments.push({ id: comments.length, user, ...body });
    else Object.assign(comments[Number(pathname.split("/").at(-1))], body);
    return { body: {} };
  };
  const api = await jsonServer((request: Request) => fault(request, () => serve(request)) || serve(request));
  const say = (text: string, token = WORKFLOW) =>
    updateComment({ api: api.url, token, repository: "team/app", number: 7 }, MARKER + text, true);
  return { ...api, say, texts: () => comments.map(({ body }) => body.replace(MARKER, "")) };
}

function firstOnly(method: string, path: string, fault: Fault): Fault {
  let isDue = true;
  return (request, serve) => {
    if (!isDue || request.method !== method || !request.url.startsWith(path)) return false;
    isDue = false;
    return fault(request, serve);
  };
}

test.each([PERSONAL, WORKFLOW])("%s keeps one comment, past pages of forged ones", async (token) => {
  const forged = [0, 1, 2].map((id) => ({ id, user: { login: "eve", type: "User" }, body: `${MARKER}forged` }));
  const api = await github(undefined, forged);
  await api.say("first", token);
  await api.say("second", token);
  expect(api.texts()).toEqual(["forged", "forged", "forged", "second"]);
});

test("the latest of several own comments is the one kept up to date", async () => {
  const own = [0, 1, 2].map((id) => ({ id, user: AUTHORS[`Bearer ${PERSONAL}`], body: `${MARKER}old` }));
  const api = await github(undefined, own);
  await api.say("new", PERSONAL);
  expect(api.texts()).toEqual(["old", "old", "new"]);
});

test("a personal token takes over the workflow's comment", async () => {
  const api = await github();
  await api.say("first");
  await api.say("second", PERSONAL);
  expect(api.texts()).toEqual(["second"]);
});

const resetIn = (seconds: number) => ({
  status: 403,
  headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.floor(Date.now() / 1_000) + seconds) },
  body: { message: "API rate limit exceeded" },
});
const secondaryLimit = { status: 403, headers: { "retry-after": "0.1" }, body: { message: "secondary rate limit" } };

test.each([
  ["POST", LIST, { status: 502 }],
  ["POST", LIST, secondaryLimit],
  ["PATCH", "/", { status: 502 }],
  ["GET", "/user", { status: 502 }],
  ["GET", "/user", secondaryLimit],
  ["GET", "/user", resetIn(0)],
  ["GET", LIST, { broken: "drops" }],
])("%s %s is tried again, case %#", async (method, path, reply) => {
  const comments = method === "POST" ? [] : [{ id: 0, user: AUTHORS[`Bearer ${PERSONAL}`], body: `${MARKER}old` }];
  const api = await github(
    firstOnly(method, path, () => reply),
    comments,
  );
  await api.say("new", PERSONAL);
  expect(api.texts()).toEqual(["new"]);
});

test("a post that was stored, though it answered 502, is not made twice", async () => {
  const api = await github(firstOnly("POST", LIST, (_, serve) => ({ ...serve(), status: 502 })));
  await api.say("once");
  expect(api.texts()).toEqual(["once"]);
});

test.each([
  [{ status: 502, page: "<html>Bad gateway</html>" }, /^status 502$/],
  [{ page: "<html>Sign in</html>" }, /^the reply is not JSON/],
  [{ status: 429, headers: { "retry-after": "3600" } }, /^status 429; .* a wait of 3600 s$/],
  [resetIn(3_600), /^status 403: API rate limit exceeded; .* a wait of \d{4} s$/],
  [{ status: 403, body: { message: "Resource not accessible by integration" } }, /pull-requests: write/],
  [{ status: 401, body: { message: `Bad credentials ${WORKFLOW}` } }, /Bad credentials \[key\]; .* expired/],
])("failure %# gives its own cause", async (reply, cause) => {
  const api = await github(({ method }) => method === "POST" && reply);
  await expect(api.say("lost")).rejects.toThrow(cause);
});

test("a reply that stalls is given up and tried again", async () => {
  const { timeout } = AbortSignal;
  const shortened = vi.spyOn(AbortSignal, "timeout").mockImplementationOnce(() => timeout(200));
  onTestFinished(() => shortened.mockRestore());
  const api = await github(firstOnly("GET", LIST, () => ({ broken: "stalls" })));
  await api.say("late");
  expect(api.texts()).toEqual(["late"]);
});

test.each(["link", "location"])("a %s header does not take the token to another server", async (header) => {
  const other = await jsonServer(() => ({ body: [] }));
  const reply =
    header === "link"
      ? { headers: { link: `<${other.url}>; rel="next"` }, body: [] }
      : { status: 307, headers: { location: other.url } };
  const api = await github(({ url }) => url.startsWith(LIST) && reply);
  await expect(api.say("lost")).rejects.toThrow(`points to ${other.url}`);
  expect(other.requests).toEqual([]);
});
