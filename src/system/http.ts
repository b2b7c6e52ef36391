import type { Dispatcher, RequestInit as Options } from "undici";
import { KenscanError } from "./errors.js";
import { ServiceError } from "./retry.js";

export type Fetch = (url: string | URL | Request, options?: RequestInit) => Promise<Response>;

// A proxy cannot reach these, and code that is meant for a local model must not go to one.
const THIS_MACHINE = "localhost,127.0.0.1,[::1],0.0.0.0";
const CONNECT_TIMEOUTS = ["UND_ERR_CONNECT_TIMEOUT", "ETIMEDOUT"];
const REPLY_TIMEOUTS = ["UND_ERR_HEADERS_TIMEOUT", "UND_ERR_BODY_TIMEOUT"];

/** Refuses an address that `fetch` would refuse. It is not quoted, since it may hold a password. */
export function checkAddress(address: string, variable: string): void {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new KenscanError(`${variable} is not a server's address; start it with http:// or https://`);
  const { username, password } = new URL(address);
  if (username || password) throw new KenscanError(`${variable} holds a name or password, which cannot be sent there`);
}

/** As in curl, the lower-case name comes first. */
function proxySetting(variable: "HTTP_PROXY" | "HTTPS_PROXY" | "NO_PROXY"): string {
  return (process.env[variable.toLowerCase()] || process.env[variable] || "").trim();
}

function proxyIn(variable: "HTTP_PROXY" | "HTTPS_PROXY"): string {
  const value = proxySetting(variable);
  const url = !value || value.includes("://") ? value : `http://${value}`;
  if (url && !(URL.canParse(url) && /^(?:https?|socks5?):/i.test(url)))
    throw new KenscanError(`${variable} is not a proxy's address; give it as http://HOST:PORT`);
  return url;
}

function describeFault({ message, code = "" }: NodeJS.ErrnoException): string {
  // The LLM clients drop the cause of any error that says "timeout".
  if (CONNECT_TIMEOUTS.includes(code)) return "no connection could be made in time";
  if (REPLY_TIMEOUTS.includes(code)) return "the reply timed out";
  const isUntrusted = /SELF_SIGNED|UNABLE_TO_(?:GET_ISSUER|VERIFY)/.test(code);
  return isUntrusted ? `${message}; name your authority's certificate in NODE_EXTRA_CA_CERTS` : message;
}

/** `fetch` says only "fetch failed". What happened is at the end of the chain of causes. */
export function networkError(error: unknown): ServiceError {
  if (error instanceof ServiceError) return error;
  const inner = error instanceof AggregateError ? error.errors[0] : (error as Error).cause;
  if (inner instanceof Error) return networkError(inner);
  const cause = describeFault(error as Error);
  const hasProxy = proxySetting("HTTPS_PROXY") || proxySetting("HTTP_PROXY");
  return new ServiceError(hasProxy ? `${cause}; a proxy is set, so check HTTPS_PROXY, HTTP_PROXY and NO_PROXY` : cause);
}

function confinedTo(origin: string): Dispatcher.DispatcherComposeInterceptor {
  return (dispatch) => (request, handler) => {
    const target = new URL(request.origin ?? "").origin;
    if (target !== origin) throw new ServiceError(`${origin} points to ${target}, where the key is not sent`);
    return dispatch(request, handler);
  };
}

/** A `fetch` that heeds the proxy variables and gives up on a silent server. With `origin`, it talks to no other. */
export async function openFetch(silenceMs: number, origin?: string): Promise<Fetch> {
  const { EnvHttpProxyAgent, fetch, Pool } = await import("undici");
  const limits = { headersTimeout: silenceMs, bodyTimeout: silenceMs };
  const exempt = proxySetting("NO_PROXY");
  const agent = new EnvHttpProxyAgent({
    ...limits,
    httpProxy: proxyIn("HTTP_PROXY"),
    httpsProxy: proxyIn("HTTPS_PROXY"),
    noProxy: exempt === "*" ? exempt : `${THIS_MACHINE},${exempt}`,
    // The same limits for the proxy itself.
    clientFactory: (proxy, options) => new Pool(proxy, { ...options, ...limits }),
  });
  const dispatcher = origin ? agent.compose(confinedTo(origin)) : agent;
  return (url, options) =>
    fetch(url as string, { ...(options as Options), dispatcher }).catch((error) => {
      throw networkError(error);
    }) as Promise<Response>;
}

/**
 * A `fetch` for a vendor's client. It reads each reply whole within the time limit, since Octokit and OpenAI's client
 * wait for ever for a body that stalls. Neither a redirect nor a link to the next page can take the key away from `api`.
 */
export async function openApiFetch(api: string, timeoutMs: number): Promise<Fetch> {
  const fetch = await openFetch(timeoutMs, new URL(api).origin);
  return async (url, options) => {
    // A client that passes a signal keeps the time itself.
    const signal = options?.signal ?? AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(url, { ...options, signal });
      return new Response(response.body && (await response.arrayBuffer()), response);
    } catch (error) {
      throw signal.aborted ? new ServiceError(`the reply timed out after ${timeoutMs / 1_000} s`) : networkError(error);
    }
  };
}
