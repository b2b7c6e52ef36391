import { expect, test } from "vitest";
import { networkError } from "../src/system/http.js";
import { waitAskedBy } from "../src/system/retry.js";

const inAnHour = () => new Date(Date.now() + 3_600_000).toUTCString();

test.each([
  [{ "retry-after": "12" }, 12],
  [{ "retry-after": "12", "retry-after-ms": "250" }, 0.25],
  [{ "retry-after": inAnHour() }, expect.closeTo(3_600, -3)],
  [{ "retry-after": "Thu, 01 Jan 2015 00:00:00 GMT" }, undefined],
  [{ "retry-after": "0" }, undefined],
  [{ "retry-after": "soon" }, undefined],
  [{ ratelimit: '"resolvers";r=0;t=55' }, 55],
  [{ ratelimit: '"resolvers";r=9;t=55' }, undefined],
])("the wait that a reply asks for, case %#", (headers, seconds) => {
  expect(waitAskedBy(new Headers(headers as Record<string, string>))).toEqual(seconds);
});

test.each([
  ["ECONNREFUSED", /^what the system said/],
  ["ETIMEDOUT", /^no connection could be made/],
  ["UND_ERR_BODY_TIMEOUT", /^the reply timed out/],
  ["SELF_SIGNED_CERT_IN_CHAIN", /^what the system said.*NODE_EXTRA_CA_CERTS/],
])("%s is told in place of 'fetch failed'", (code, message) => {
  const fault = Object.assign(new Error("what the system said"), { code });
  expect(networkError(new TypeError("fetch failed", { cause: new AggregateError([fault]) })).message).toMatch(message);
});
