import { describeError } from "../system/errors.js";
import { describeWait, ServiceError, waitAskedBy } from "../system/retry.js";
import { withoutSecrets } from "../system/secrets.js";

const MAX_TEXT = 600;
// What a gateway sends for an error.
const WEB_PAGE = /^\d+\s+<(?:!doctype|html)/i;
const KEY_VARIABLES = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"];

/** A server may quote the key back, and the scanned code may hold it. */
export function withoutKeys(text: string): string {
  const keys = KEY_VARIABLES.map((name) => process.env[name]);
  return withoutSecrets(text, keys);
}

/** A server's or a model's words, fit for a report. */
export function quotable(text: string): string {
  return withoutKeys(text).slice(0, MAX_TEXT);
}

export interface Failure {
  reason: string;
  /** The next call would fail alike. */
  isFinal: boolean;
  /** No whole reply came, not even an error. */
  isUnanswered?: boolean;
}

export function failureOf(error: unknown, timeoutSeconds: number): Failure {
  const { status, headers, cause } = error as { status?: number; headers?: Headers; cause?: unknown };
  // This reply quotes a part of the key.
  if (status === 401) return { reason: "the key was refused (status 401)", isFinal: true };
  // Where no reply came, the SDKs say only "Connection error".
  const message = describeError(cause instanceof ServiceError ? cause : error);
  const said = status && WEB_PAGE.test(message) ? `status ${status}` : quotable(message).replace(/\bsk-\S+/g, "[key]");
  if (status === 403) return { reason: `access was refused (${said})`, isFinal: true };
  if (status === 404)
    return { reason: `the model is unknown or retired, or the base URL is wrong (${said})`, isFinal: true };
  const wait = headers && waitAskedBy(headers);
  return {
    reason: said + describeWait(wait),
    isFinal: wait !== undefined && wait > timeoutSeconds,
    // The SDKs' errors all have a `status`, which is undefined where none came.
    isUnanswered: "status" in (error as object) && status === undefined,
  };
}
