import { describe, expect, test, vi } from "vitest";
import { updateComment } from "../src/cli/github-comment.js";
import { openSecondStage } from "../src/confirm/confirm.js";
import { HubRepository } from "../src/embedding/hub/repository.js";
import { hubSettings } from "../src/embedding/hub/settings.js";
import { silent } from "../src/system/progress.js";
import { folder, tinyModel } from "./support/files.js";
import { mockHub } from "./support/hub.js";
import { llm, verdict } from "./support/llm.js";
import { asIfElsewhere, jsonServer, proxyIn, retryAtOnce } from "./support/server.js";

retryAtOnce();

/** A stand-in, and a call to it that throws if it fails. */
type Service = { url: string; requests: object[]; call(url: string): Promise<unknown> };

async function secondStage(provider: string): Promise<Service> {
  const { confirm, ...server } = await llm(provider, () => verdict("unsure", null));
  const call = async (url: string) => {
    vi.stubEnv(`${provider.toUpperCase()}_BASE_URL`, provider === "openai" ? `${url}/v1` : url);
    const ask = await openSecondStage({ confirm, cache: false });
    const answer = await ask?.([
      async () => ({ language: "c", suspicion: "", cwe: [], flagged: { path: "a.c", lines: [1, 1] }, functions: [] }),
    ]);
    if (answer?.opinions[0]?.verdict !== "unsure") throw new Error(answer?.opinions[0]?.reason);
  };
  return { ...server, call };
}

const SERVICES: Record<string, () => Promise<Service>> = {
  anthropic: () => secondStage("anthropic"),
  openai: () => secondStage("openai"),
  hub: async () => ({
    ...(await mockHub(tinyModel())),
    call: (url) => {
      const settings = hubSettings({ HF_ENDPOINT: url, HF_HOME: folder() });
      return new HubRepository("tiny/model", "main", silent, settings).file("config.json");
    },
  }),
  comment: async () => ({
    ...(await jsonServer(() => ({ body: [] }))),
    call: (api) => updateComment({ api, token: "made-up", repository: "team/app", number: 7 }, "text", true),
  }),
};

describe.each(Object.entries(SERVICES))("%s", (_, start) => {
  test("goes through the proxy, whose password stays there, unless NO_PROXY names the host", async () => {
    const [{ url, requests, call }, proxy] = [await start(), await proxyIn("HTTP_PROXY", "me:hunter2")];
    const remote = asIfElsewhere(url);
    for (const exempt of ["other.test, api.service.test", ".service.test", "*"]) {
      vi.stubEnv("NO_PROXY", exempt);
      await call(remote);
    }
    expect(proxy.asked).toEqual([]);
    vi.stubEnv("NO_PROXY", "other.test");
    await call(remote);
    expect(proxy.asked).toContain(new URL(remote).host);
    expect(JSON.stringify(requests)).not.toContain("proxy-authorization");
  });

  test("on this machine is never reached through the proxy", async () => {
    const [{ url, requests, call }, proxy] = [await start(), await proxyIn("http_proxy")];
    await call(url);
    expect([proxy.asked, requests.length > 0]).toEqual([[], true]);
  });

  test("refuses an address with a password or without a scheme, and does not quote it", async () => {
    const { url, call } = await start();
    await expect(call(url.replace("//", "//me:hunter2@"))).rejects.toThrow(
      /^[A-Z_]+ holds a name or password[a-z, ]+$/,
    );
    await expect(call(new URL(url).host)).rejects.toThrow(/^[A-Z_]+ is not a server's address/);
  });

  test("asks HTTPS_PROXY for an https address, and tells its refusal without the password", async () => {
    const [{ url, call }, proxy] = [await start(), await proxyIn("HTTPS_PROXY", "me:right")];
    vi.stubEnv("HTTPS_PROXY", `me:hunter2@${proxy.host}`);
    const message = await call(asIfElsewhere(url).replace("http:", "https:")).catch(String);
    expect(message).toMatch(/407.*HTTPS_PROXY/);
    expect(message).not.toContain("hunter2");
  });

  test("names a proxy variable that holds no address, without quoting it", async () => {
    const { url, call } = await start();
    await proxyIn("HTTPS_PROXY");
    vi.stubEnv("HTTPS_PROXY", "http://me:hunter2@127.0.0.1:port");
    await expect(call(url)).rejects.toThrow(/^HTTPS_PROXY is not a proxy's address; give it as http:\/\/HOST:PORT$/);
  });
});
