import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { listen } from "./server.js";

export const COMMIT = "c0ffee".padEnd(40, "0");

/**
 * Serves a folder as the hub serves a model. `hub.tamper(name, bytes, response)` may answer a download itself, and
 * `hub.intercept({ method, name, url })` may give `[status, headers]` for any request.
 */
export async function mockHub(directory) {
  const hub = { requests: [], tamper: () => false, intercept: () => undefined };
  const server = createServer((request, response) => {
    const name = request.url.split("/").at(-1);
    hub.requests.push({ method: request.method, name, ...request.headers });
    const answer = hub.intercept({ method: request.method, name, url: request.url });
    if (answer) return response.writeHead(...answer).end();
    if (!request.url.startsWith("/tiny/model/")) return response.writeHead(401).end();
    if (!existsSync(join(directory, name))) return response.writeHead(404, { "x-error-code": "EntryNotFound" }).end();
    const bytes = readFileSync(join(directory, name));
    const hash = name.endsWith(".safetensors")
      ? createHash("sha256")
      : createHash("sha1").update(`blob ${bytes.length}\0`);
    const start = Number(/\d+/.exec(request.headers.range ?? "0")[0]);
    response.writeHead(start ? 206 : 200, {
      etag: `"${hash.update(bytes).digest("hex")}"`,
      "x-repo-commit": COMMIT,
      "content-length": bytes.length - start,
    });
    if (request.method === "HEAD" || !hub.tamper(name, bytes.subarray(start), response))
      response.end(bytes.subarray(start));
  });
  hub.url = await listen(server);
  hub.close = () => server.close().closeAllConnections();
  return hub;
}
