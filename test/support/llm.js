import { onTestFinished, vi } from "vitest";
import { folder } from "./files.js";
import { jsonServer } from "./server.js";

export const KEY = "sk-test-0123456789abcdef";

export const verdict = (said, line, reason = "The index is not checked.", path = null) => ({
  text: JSON.stringify({ reason, verdict: said, path, line, fix: "Check it." }),
});

// Written from the two APIs' references: Anthropic's Messages, and OpenAI's Chat Completions.
const APIS = {
  anthropic: {
    path: "/v1/messages",
    isValid: ({ headers, body }) =>
      headers["anthropic-version"] &&
      body.max_tokens &&
      !("temperature" in body) &&
      body.output_config.format.type === "json_schema",
    reply: ({ text, stop }) => ({
      type: "message",
      role: "assistant",
      content: [{ type: "text", text }],
      stop_reason: { refusal: "refusal", cut: "max_tokens" }[stop] ?? "end_turn",
      usage: { input_tokens: 100, output_tokens: 10 },
    }),
  },
  openai: {
    path: "/v1/chat/completions",
    isValid: ({ body }) => body.response_format.json_schema.schema.additionalProperties === false,
    reply: ({ text, stop }) => ({
      object: "chat.completion",
      choices: [
        {
          message: stop === "refusal" ? { content: null, refusal: "No." } : { content: text, refusal: null },
          finish_reason: stop === "cut" ? "length" : "stop",
        },
      ],
      usage: { prompt_tokens: 100, completion_tokens: 10 },
    }),
  },
};

/**
 * Points a provider's SDK at a stand-in. `answer` gives `{ text, stop }`, `{ status, headers, message }`, `{ raw }`
 * with a reply of `jsonServer`, or nothing.
 */
export async function llm(provider, answer) {
  const { path, isValid, reply } = APIS[provider];
  const { url, requests } = await jsonServer((request, turn) => {
    if (request.url !== path || !isValid(request))
      return { status: 400, body: { error: { message: "invalid request" } } };
    const said = answer(JSON.parse(request.body.messages.at(-1).content), turn);
    if (said?.raw) return said.raw;
    return (
      said &&
      (said.status ? { ...said, body: { type: "error", error: { message: said.message } } } : { body: reply(said) })
    );
  });
  vi.stubEnv(`${provider.toUpperCase()}_BASE_URL`, provider === "openai" ? `${url}/v1` : url);
  vi.stubEnv(`${provider.toUpperCase()}_API_KEY`, KEY);
  vi.stubEnv("XDG_CACHE_HOME", folder());
  onTestFinished(() => vi.unstubAllEnvs());
  return { confirm: `${provider}:some-model`, requests, url };
}
