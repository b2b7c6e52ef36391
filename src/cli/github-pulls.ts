// https://docs.github.com/rest/pulls/pulls
import { z } from "zod";
import { describeError, KenscanError } from "../system/errors.js";
import { validate } from "../system/json.js";
import { withRetries } from "../system/retry.js";
import { withoutSecrets } from "../system/secrets.js";
import { connect, type PullRequest } from "./github-comment.js";
import { type Pulls, pullSchema } from "./github-event.js";

const LONGEST_WAIT_SECONDS = 60;

export function pullsOf(target: Omit<PullRequest, "number">): Pulls {
  async function get<T>(path: string, query: Record<string, string>, schema: z.ZodType<T>): Promise<T> {
    try {
      const github = await connect(target);
      const ask = () => github.request(`GET /repos/${target.repository}/${path}`, query);
      return validate((await withRetries(ask, LONGEST_WAIT_SECONDS)).data, schema, "the reply");
    } catch (error) {
      throw new KenscanError(
        `cannot look up the pull request: ${withoutSecrets(describeError(error), [target.token])}`,
      );
    }
  }
  return {
    numbered: (number) => get(`pulls/${number}`, {}, pullSchema),
    from: (head) => get("pulls", { head, state: "open" }, z.array(pullSchema)),
  };
}
