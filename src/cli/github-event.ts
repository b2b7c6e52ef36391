// What a workflow's event asks to have judged. https://docs.github.com/webhooks/webhook-events-and-payloads
import { z } from "zod";
import { validate } from "../system/json.js";

// Other events have fields of the same names: a deployment's has a `workflow_run`.
const ABOUT_A_CHANGE = /^(?:pull_request\w*|merge_group|push|workflow_run|issue_comment)$/;

const sha = z.string().regex(/^[0-9a-f]{40}(?:[0-9a-f]{24})?$/, "expected a full commit id");
const repository = z.object({ id: z.number(), full_name: z.string(), default_branch: z.string() }).partial();
const side = z.object({ sha, ref: z.string().optional(), repo: repository.nullish() });

export const pullSchema = z.object({ number: z.number(), base: side, head: side });
export type PullData = z.infer<typeof pullSchema>;

const runSchema = z.object({
  event: z.string(),
  head_sha: sha,
  head_branch: z.string().nullish(),
  head_repository: repository.nullish(),
  pull_requests: z.array(pullSchema.nullable()).nullish(),
});

const eventSchema = z
  .object({
    repository,
    // An event that is written by hand, for a local runner, may leave the head out.
    pull_request: pullSchema.partial({ head: true }),
    merge_group: z.object({ base_sha: sha, head_sha: sha }),
    workflow_run: runSchema,
    issue: z.object({ number: z.number(), pull_request: z.object({}).optional() }),
    // These are a push's.
    ref: z.string(),
    before: sha,
    after: sha,
    head_commit: z.object({ id: sha }).nullable(),
  })
  .partial();
type GithubEvent = z.infer<typeof eventSchema>;

export interface Pull {
  kind: "pull";
  /** Absent if the pull request is not known, or has moved on to a later commit. */
  number?: number;
  head: string;
  /** The name of the repository that the head comes from, if that is another. */
  fork?: string;
  baseBranch?: string;
  /** Where that branch was once. GitHub does not keep this up to date. */
  baseSha?: string;
}

export interface Push {
  kind: "push";
  ref: string;
  head: string;
  before?: string;
  defaultBranch?: string;
}

export type Subject = Pull | Push | { kind: "queue"; base: string; head: string } | { kind: "checkout" | "deletion" };

/** Asks the API about pull requests that an event only hints at. */
export interface Pulls {
  numbered(number: number): Promise<PullData>;
  /** The open ones from `OWNER:BRANCH`. */
  from(head: string): Promise<PullData[]>;
}

function forkName(from: z.infer<typeof repository> | null | undefined, event: GithubEvent): string | undefined {
  return from?.full_name === event.repository?.full_name ? undefined : from?.full_name;
}

function pullOf({ number, base, head }: NonNullable<GithubEvent["pull_request"]>, event: GithubEvent): Pull {
  const fork = forkName(head?.repo, event);
  return { kind: "pull", number, head: head?.sha ?? "HEAD", fork, baseBranch: base.ref, baseSha: base.sha };
}

async function subjectOfRun(run: z.infer<typeof runSchema>, event: GithubEvent, pulls: Pulls): Promise<Subject> {
  const { head_sha: head, head_branch: branch } = run;
  const defaultBranch = event.repository?.default_branch;
  const fork = forkName(run.head_repository, event);
  if (!fork && !run.event.startsWith("pull_request"))
    return { kind: "push", ref: `refs/heads/${branch}`, head, defaultBranch };

  // The event lists no pull request of a fork's, and does list those that other repositories get from this branch.
  const listed = fork ? await pulls.from(`${fork.split("/")[0]}:${branch}`) : (run.pull_requests ?? []);
  const own = listed.filter((pull) => pull?.base.repo?.id === event.repository?.id);
  const current = own.find((pull) => pull?.head.sha === head);
  const base = (current ?? own[0])?.base;
  return {
    kind: "pull",
    number: current?.number,
    head,
    fork,
    baseBranch: base?.ref ?? defaultBranch,
    baseSha: base?.sha,
  };
}

export async function subjectOf(name: string | undefined, payload: unknown, pulls: Pulls): Promise<Subject> {
  if (name && !ABOUT_A_CHANGE.test(name)) return { kind: "checkout" };
  const event = validate(payload, eventSchema, "the event");
  const { pull_request: pull, merge_group: queued, workflow_run: run, issue, ref, before, after } = event;
  if (pull) return pullOf(pull, event);
  if (queued) return { kind: "queue", base: queued.base_sha, head: queued.head_sha };
  if (run) return subjectOfRun(run, event, pulls);
  if (issue?.pull_request) return pullOf(await pulls.numbered(issue.number), event);
  if (!ref || !before || !after) return { kind: "checkout" };

  const isNone = (id: string) => /^0+$/.test(id);
  if (isNone(after)) return { kind: "deletion" };
  return {
    kind: "push",
    ref,
    // For an annotated tag, `after` is not a commit.
    head: event.head_commit?.id ?? after,
    before: isNone(before) ? undefined : before,
    defaultBranch: event.repository?.default_branch,
  };
}
