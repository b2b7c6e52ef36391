import { KenscanError } from "../system/errors.js";
import { INSTRUCTIONS, REPLY_JSON_SCHEMA } from "./question.js";

/** `problem` says why the text is no verdict. Its tokens were spent all the same. */
export interface Completion {
  text: string;
  problem: string | null;
  tokens: { input: number; output: number };
}

export interface Provider {
  /** The server, which is part of what decides a reply. */
  address: string;
  complete(prompt: string): Promise<Completion>;
}

// Models that think first spend most of it on that.
const MAX_OUTPUT_TOKENS = 4_096;

function problemOf(stop: string | null | undefined, good: string): string | null {
  if (stop === good) return null;
  if (stop === "refusal" || stop === "content_filter") return "the model refused";
  return stop === "max_tokens" || stop === "length" ? "the reply was cut off" : `the reply stopped early (${stop})`;
}

/** The SDKs retry after 429, 5xx and time-outs, and heed Retry-After. Their own logs would quote requests. */
function clientOptions(timeoutSeconds: number) {
  return { timeout: Math.ceil(1_000 * timeoutSeconds), maxRetries: 2, logLevel: "off" as const };
}

async function anthropic(model: string, timeout: number): Promise<Provider> {
  if (!process.env.ANTHROPIC_API_KEY && !process.env.ANTHROPIC_AUTH_TOKEN)
    throw new KenscanError("--confirm anthropic needs a key; set ANTHROPIC_API_KEY");
  const client = new (await import("@anthropic-ai/sdk")).default(clientOptions(timeout));
  return {
    address: client.baseURL,
    async complete(prompt) {
      const { content, stop_reason, usage } = await client.messages.create({
        model,
        max_tokens: MAX_OUTPUT_TOKENS,
        system: INSTRUCTIONS,
        messages: [{ role: "user", content: prompt }],
        output_config: { format: { type: "json_schema", schema: REPLY_JSON_SCHEMA } },
      });
      return {
        text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
        problem: problemOf(stop_reason, "end_turn"),
        tokens: { input: usage.input_tokens, output: usage.output_tokens },
      };
    },
  };
}

async function openai(model: string, timeout: number): Promise<Provider> {
  const { OPENAI_API_KEY: key, OPENAI_BASE_URL: server } = process.env;
  if (!key && !server)
    throw new KenscanError("--confirm openai needs a key or a server; set OPENAI_API_KEY or OPENAI_BASE_URL");
  // A local server needs no key, but the SDK does.
  const client = new (await import("openai")).default({ ...clientOptions(timeout), apiKey: key || "none" });
  return {
    address: client.baseURL,
    async complete(prompt) {
      const { choices, usage } = await client.chat.completions.create({
        model,
        max_completion_tokens: MAX_OUTPUT_TOKENS,
        messages: [
          { role: "system", content: INSTRUCTIONS },
          { role: "user", content: prompt },
        ],
        response_format: {
          type: "json_schema",
          json_schema: { name: "verdict", strict: true, schema: REPLY_JSON_SCHEMA },
        },
      });
      const [{ message, finish_reason }] = choices;
      return {
        text: message.content ?? "",
        problem: problemOf(message.refusal ? "refusal" : finish_reason, "stop"),
        tokens: { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 },
      };
    },
  };
}

const PROVIDERS = { anthropic, openai };

/** Reads `PROVIDER:MODEL`, and gives a way to connect to it. */
export function providerNamed(name: string): (timeoutSeconds: number) => Promise<Provider> {
  const [, provider, model] = /^(anthropic|openai):(.+)$/.exec(name) ?? [];
  if (!model) throw new KenscanError("--confirm takes anthropic:MODEL or openai:MODEL");
  return (timeout) => PROVIDERS[provider as keyof typeof PROVIDERS](model, timeout);
}
