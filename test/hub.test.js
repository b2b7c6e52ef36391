import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chooseEncoder, openEncoder } from "../src/embedding/open.js";
import { fileDigest } from "../src/system/checksum.js";
import { folder, tinyModel } from "./support/files.js";
import { COMMIT, mockHub } from "./support/hub.js";
import { retryAtOnce } from "./support/server.js";

retryAtOnce();

const WEIGHTS = "model.safetensors";
let hub;
let cache;
beforeEach(async () => {
  hub = await mockHub(tinyModel());
  cache = folder();
  const settings = { HF_ENDPOINT: hub.url, HF_HUB_CACHE: cache, HF_TOKEN: "made-up", HF_HUB_OFFLINE: "" };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
});
afterEach(() => vi.unstubAllEnvs());

const open = (options) => chooseEncoder({ encoder: "tiny/model", ...options });
const downloads = () => hub.requests.filter(({ method, name }) => method === "GET" && name === WEIGHTS);

test("a model is pinned, and kept where the hub's own clients look", async () => {
  const progress = vi.fn();
  expect((await open({ progress })).spec).toMatchObject({ model: "tiny/model", revision: COMMIT });
  const { size } = statSync(join(tinyModel(), WEIGHTS));
  expect(progress).toHaveBeenCalledWith(expect.stringContaining(WEIGHTS), size, size);
  expect(readFileSync(join(cache, "models--tiny--model/snapshots", COMMIT, WEIGHTS))).toEqual(
    readFileSync(join(tinyModel(), WEIGHTS)),
  );
  expect(downloads()).toMatchObject([{ authorization: "Bearer made-up" }]);
});

test("once downloaded it needs no hub", async () => {
  const { spec } = await open();
  hub.requests.length = 0;
  await openEncoder(spec);
  expect(hub.requests).toEqual([]);
  hub.close();
  expect((await open()).spec).toEqual(spec);
});

test("a broken download resumes", async () => {
  hub.tamper = (name, bytes, response) =>
    name === WEIGHTS &&
    downloads().length === 1 &&
    response.write(bytes.subarray(0, 5_000), () => setTimeout(() => response.destroy(), 500)) !== null;
  await open();
  expect(downloads().map(({ range }) => range)).toEqual([undefined, "bytes=5000-"]);
});

test("wrong bytes are refused, and not kept", async () => {
  hub.tamper = (name, bytes, response) => name === WEIGHTS && response.end(Buffer.alloc(bytes.length));
  await expect(open()).rejects.toThrow(/does not match its checksum/);
  hub.tamper = () => false;
  await expect(open()).resolves.toBeDefined();
});

test("two at once download once", async () => {
  await Promise.all([open(), open()]);
  expect(downloads()).toHaveLength(1);
});

/** Answers the first `times` requests for the weights with `answer`. */
function failWeights(failing, answer, times = 1) {
  let left = times;
  hub.intercept = ({ method, name }) => method === failing && name === WEIGHTS && left-- > 0 && answer;
}

test.each([
  ["HEAD", 404],
  ["HEAD", 429],
  ["HEAD", 503],
  ["GET", 404],
  ["GET", 503],
])("a %s that is answered with %i once is tried again", async (method, status) => {
  failWeights(method, [status]);
  expect((await open()).spec.revision).toBe(COMMIT);
});

test.each([
  [[404], /model\.safetensors/],
  [[404, { "x-error-code": "RevisionNotFound" }], /RevisionNotFound.*revision/],
  [[503], /status 503.*try again later/],
  [[429, { "retry-after": "3600" }], /status 429.*a wait of 3600 s/],
  [[429, { ratelimit: '"resolvers";r=0;t=900' }], /a wait of 900 s/],
  [[403, { "x-error-message": "This model is gated" }], /gated.*HF_TOKEN/],
  [[200], /not a hub's.*HF_ENDPOINT/],
])("%j for a whole run is told, and does not outlast it", async (answer, message) => {
  failWeights("HEAD", answer, Infinity);
  await expect(open()).rejects.toThrow(message);
  hub.intercept = () => undefined;
  expect((await open()).spec.revision).toBe(COMMIT);
});

test("a short wait that the hub asks for is sat out, and shown", async () => {
  failWeights("GET", [429, { "retry-after": "0.2" }]);
  const progress = vi.fn();
  await open({ progress });
  expect(progress).toHaveBeenCalledWith(expect.stringContaining("Waiting"), 0, 0.2);
});

test("a known revision outlasts the hub's failure, but not its word that the revision is gone", async () => {
  const { spec } = await open();
  hub.intercept = () => [503];
  expect((await open()).spec).toEqual(spec);
  hub.intercept = () => [404, { "x-error-code": "RevisionNotFound" }];
  await expect(open()).rejects.toThrow(/RevisionNotFound/);
});

test("a model from a mirror that does not explain its 404s works offline too", async () => {
  hub.intercept = ({ name }) => !existsSync(join(tinyModel(), name)) && [404];
  const { spec } = await open();
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect((await open()).spec).toEqual(spec);
});

test.each(["a path", "a whole address"])("a redirect within the host, to %s, is followed", async (kind) => {
  const start = kind === "a path" ? "" : hub.url;
  hub.intercept = ({ url }) => url.startsWith("/old/") && [307, { location: start + url.replace("old", "tiny") }];
  expect((await open({ encoder: "old/model" })).spec.revision).toBe(COMMIT);
});

test.each(["http://", "/\\"])("a large file comes from another host, written %s, without the token", async (start) => {
  const store = await mockHub(tinyModel());
  const etag = await fileDigest(join(tinyModel(), WEIGHTS));
  const facts = { "x-linked-etag": `"${etag}"`, "x-repo-commit": COMMIT };
  hub.intercept = ({ name, url }) =>
    name === WEIGHTS && [302, { ...facts, location: store.url.replace("http://", start) + url }];
  await open();
  expect(store.requests.map(({ method, authorization }) => [method, authorization])).toEqual([["GET", undefined]]);
});

test("a download that keeps breaking goes on for as long as it gains", async () => {
  hub.tamper = (name, bytes, response) =>
    name === WEIGHTS &&
    downloads().length <= 8 &&
    response.write(bytes.subarray(0, 500), () => setTimeout(() => response.destroy(), 100)) !== null;
  await open();
  expect(downloads()).toHaveLength(9);
});

test("a download that gains nothing is given up, with the cause", async () => {
  failWeights("GET", [503], Infinity);
  await expect(open()).rejects.toThrow(/cannot download .*status 503; run again/);
  expect(downloads()).toHaveLength(4);
});

test("a download that stalls resumes", async () => {
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "1");
  hub.tamper = (name, bytes, response) =>
    name === WEIGHTS && downloads().length === 1 && response.write(bytes.subarray(0, 5_000)) !== null;
  await open();
  expect(downloads().map(({ range }) => range)).toEqual([undefined, "bytes=5000-"]);
});

test.each(["~/hf", "$HOME/hf"])("HF_HOME=%s is in the home folder, and so is its token", async (path) => {
  const home = folder({ "hf/token": "from-the-file\n" });
  for (const name of ["HF_HUB_CACHE", "HF_TOKEN"]) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", home);
  vi.stubEnv("HF_HOME", path);
  await open();
  expect(existsSync(join(home, "hf/hub/models--tiny--model/snapshots", COMMIT, WEIGHTS))).toBe(true);
  expect(downloads()).toMatchObject([{ authorization: "Bearer from-the-file" }]);
});

test("a token file may be UTF-16, and one that cannot be read is named only when it is needed", async () => {
  const home = folder({ token: Buffer.from("\ufefffrom-the-file\r\n", "utf16le") });
  vi.stubEnv("HF_TOKEN", undefined);
  vi.stubEnv("HF_TOKEN_PATH", join(home, "token"));
  const { spec } = await open();
  expect(downloads()).toMatchObject([{ authorization: "Bearer from-the-file" }]);
  vi.stubEnv("HF_TOKEN_PATH", home);
  await openEncoder(spec);
  await expect(open()).rejects.toThrow(`cannot read the hub's token in ${home}`);
});

test("HF_HUB_DISABLE_IMPLICIT_TOKEN keeps the token back", async () => {
  vi.stubEnv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
  await open();
  expect(downloads().map(({ authorization }) => authorization)).toEqual([undefined]);
});

test("an error does not quote the token", async () => {
  vi.stubEnv("HF_TOKEN", "hf_made_up_token");
  hub.intercept = () => [401, { "x-error-message": "hf_made_up_token is not valid" }];
  await expect(open()).rejects.toThrow("[key] is not valid");
});

test("HF_HUB_OFFLINE sends nothing", async () => {
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  await expect(open()).rejects.toThrow(/unset HF_HUB_OFFLINE/);
  expect(hub.requests).toEqual([]);
});

test.each([
  ["private/model", /status 401.*HF_TOKEN/],
  ["../no/such/folder", /neither a folder nor a model id/],
])("%s is refused with a remedy", async (encoder, message) => {
  await expect(open({ encoder })).rejects.toThrow(message);
});
