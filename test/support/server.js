import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

/** Takes the pauses out of this test file's retries, except those that a server asks for. */
export function retryAtOnce() {
  vi.doMock("p-retry", async (original) => {
    const { default: retry } = await original();
    return { default: (attempt, options) => retry(attempt, { ...options, minTimeout: 0 }) };
  });
}

/** Starts a server on this machine until the test ends, and gives its address. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A JSON API on this machine. `answer` gives `{ status, headers, body }`, or nothing to leave the caller waiting.
 * With `broken: "stalls"` or `"drops"`, only the start of the body is sent. A `page` is sent in place of JSON.
 */
export async function jsonServer(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: JSON.parse((await text(incoming)) || "null") };
    const reply = answer(request, requests.push(request) - 1);
    if (!reply) return;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    if (reply.broken) response.write("[", () => reply.broken === "drops" && response.destroy());
    else response.end(reply.page ?? JSON.stringify(reply.body));
  });
  return { url: await listen(server), requests };
}

/** A stand-in's address under a name that is not taken for this machine's. No name server is asked for it. */
export function asIfElsewhere(url) {
  const { lookup } = dns;
  dns.lookup = (_name, ...rest) => lookup("127.0.0.1", ...rest);
  onTestFinished(() => Object.assign(dns, { lookup }));
  return url.replace("127.0.0.1", "api.service.test");
}

/** A proxy to this machine's ports, named in `variable`. It wants `login`, if given, and records whom it is asked for. */
export async function proxyIn(variable, login) {
  const proxy = { asked: [] };
  const server = createServer().on("connect", ({ url, headers }, client) => {
    proxy.asked.push(url);
    client.on("error", () => {});
    if (login && headers["proxy-authorization"] !== `Basic ${btoa(login)}`)
      return client.end("HTTP/1.1 407 No\r\n\r\n");
    const target = connect(Number(url.split(":")[1]), "127.0.0.1", () => {
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      client.pipe(target).pipe(client);
    }).on("error", () => client.destroy());
  });
  proxy.host = new URL(await listen(server)).host;
  for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toLowerCase(), undefined);
  }
  vi.stubEnv(variable, `http://${login ? `${login}@` : ""}${proxy.host}`);
  onTestFinished(() => vi.unstubAllEnvs());
  return proxy;
}
