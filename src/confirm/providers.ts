import { KenscanError } from "../system/errors.js";
import { checkAddress, type Fetch, openApiFetch } from "../system/http.js";
import { assertInstalled } from "../system/optional.js";
import { waitAskedBy } from "../system/retry.js";
import type { Brief } from "./task.js";

/** `problem` says why the text is no answer. Its tokens were spent all the same. */
export interface Completion {
  text: string;
  problem: string | null;
  tokens: { input: number; output: number };
}

export interface Provider {
  complete(brief: Brief, prompt: string): Promise<Completion>;
}

// Models that think first spend most of it on that.
const MAX_OUTPUT_TOKENS = 4_096;
const MAX_TIMER_MS = 2 ** 31 - 1;

function problemOf(stop: string | null | undefined, good: string): string | null {
  if (stop === good) return null;
  if (stop === "refusal" || stop === "content_filter") return "the model refused";
  return stop === "max_tokens" || stop === "length" ? "the reply was cut off" : `the reply stopped early (${stop})`;
}

/** A server may send anything here, and reports print these as they are. */
function tokensOf(input: unknown, output: unknown): Completion["tokens"] {
  return { input: Number(input) || 0, output: Number(output) || 0 };
}

/** A gateway may send its error, or a page to sign in on, with status 200. */
function noAnswerIn(reply: unknown): Error {
  const said = (reply as { error?: { message?: string } } | null)?.error?.message;
  return new Error(`the reply holds no answer (${said ?? "its choices or content are missing or empty"})`);
}

/** The SDKs retry after 429, 5xx and time-outs, and heed Retry-After however long it is, unless told not to retry. */
async function transportTo(address: string, variable: string, timeoutSeconds: number) {
  checkAddress(address, variable);
  const timeout = Math.min(Math.ceil(1_000 * timeoutSeconds), MAX_TIMER_MS);
  const fetchWhole = await openApiFetch(address, timeout);
  const fetch: Fetch = async (url, options) => {
    const response = await fetchWhole(url, options);
    if ((waitAskedBy(response.headers) ?? 0) > timeoutSeconds) response.headers.set("x-should-retry", "false");
    return response;
  };
  return { fetch, timeout, maxRetries: 2 };
}

// The SDKs' own logs would quote requests.
const QUIET = { logLevel: "off" } as const;

async function anthropic(model: string, timeout: number): Promise<Provider> {
  if (!process.env.ANTHROPIC_API_KEY && !process.env.ANTHROPIC_AUTH_TOKEN)
    throw new KenscanError("--confirm anthropic needs a key; set ANTHROPIC_API_KEY");
  assertInstalled("@anthropic-ai/sdk");
  const plain = new (await import("@anthropic-ai/sdk")).default(QUIET);
  const client = plain.withOptions(await transportTo(plain.baseURL, "ANTHROPIC_BASE_URL", timeout));
  return {
    async complete({ instructions, schema }, prompt) {
      const reply = await client.messages.create({
        model,
        max_tokens: MAX_OUTPUT_TOKENS,
        system: instructions,
        messages: [{ role: "user", content: prompt }],
        output_config: { format: { type: "json_schema", schema } },
      });
      if (!Array.isArray(reply?.content)) throw noAnswerIn(reply);
      const { content, stop_reason, usage } = reply;
      return {
        text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
        problem: problemOf(stop_reason, "end_turn"),
        tokens: tokensOf(usage?.input_tokens, usage?.output_tokens),
      };
    },
  };
}

async function openai(model: string, timeout: number): Promise<Provider> {
  const { OPENAI_API_KEY: key, OPENAI_BASE_URL: server } = process.env;
  if (!key && !server)
    throw new KenscanError("--confirm openai needs a key or a server; set OPENAI_API_KEY or OPENAI_BASE_URL");
  assertInstalled("openai");
  // A local server needs no key, but the SDK does.
  const plain = new (await import("openai")).default({ ...QUIET, apiKey: key || "none" });
  const client = plain.withOptions(await transportTo(plain.baseURL, "OPENAI_BASE_URL", timeout));
  return {
    async complete({ name, instructions, schema }, prompt) {
      const reply = await client.chat.completions.create({
        model,
        max_completion_tokens: MAX_OUTPUT_TOKENS,
        messages: [
          { role: "system", content: instructions },
          { role: "user", content: prompt },
        ],
        response_format: {
          type: "json_schema",
          json_schema: { name, strict: true, schema },
        },
      });
      if (!reply?.choices?.[0]?.message) throw noAnswerIn(reply);
      const { choices, usage } = reply;
      const [{ message, finish_reason }] = choices;
      return {
        text: message.content ?? "",
        problem: problemOf(message.refusal ? "refusal" : finish_reason, "stop"),
        tokens: tokensOf(usage?.prompt_tokens, usage?.completion_tokens),
      };
    },
  };
}

const PROVIDERS = { anthropic, openai };

export interface NamedModel {
  /** The model and its server, which together decide a reply. A dry run needs no key to know them. */
  identity: string;
  connect(timeoutSeconds: number): Promise<Provider>;
}

/** Reads `PROVIDER:MODEL`. */
export function modelNamed(name: string): NamedModel {
  const [, provider, model] = /^(anthropic|openai):(.+)$/.exec(name) ?? [];
  if (!model) throw new KenscanError("--confirm takes anthropic:MODEL or openai:MODEL");
  return {
    identity: `${process.env[`${provider.toUpperCase()}_BASE_URL`] ?? ""} ${name}`,
    connect: (timeout) => PROVIDERS[provider as keyof typeof PROVIDERS](model, timeout),
  };
}
