import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chooseEncoder, openEncoder } from "../src/embedding/open.js";
import { folder, tinyModel } from "./support/files.js";
import { COMMIT, mockHub } from "./support/hub.js";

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
