// Which two commits to compare, from what an event asks for and what the checkout holds.
import { KenscanError } from "../system/errors.js";
import type { Checkout } from "./github-checkout.js";
import type { Pull, Push, Subject } from "./github-event.js";

export interface Plan {
  /** Without it, the whole tree is judged as it is checked out. */
  change?: { base: string; head: string };
  /** Whether the files on the disk are those that are judged. */
  isCheckedOut: boolean;
  /** Code scanning takes a branch's upload for all of its alerts, and closes those that a change's report leaves out. */
  needsWholeSarif?: boolean;
  /** Where the results belong in code scanning. Empty for the workflow's own commit; absent if they belong nowhere. */
  upload?: { ref?: string; sha?: string };
}

async function headOf({ head }: { head: string }, checkout: Checkout): Promise<string> {
  const id = await checkout.commit(head);
  if (!id) throw checkout.lacks(`the commit to judge, ${head}`);
  return id;
}

/** The target branch as it is now, so that what the head has merged from it is not taken for the head's own. */
async function baseOf({ baseBranch, baseSha, fork }: Pull, head: string, checkout: Checkout): Promise<string> {
  // A fork's branches are wherever its owner puts them.
  const isFork = fork !== undefined && (await checkout.isCloneOf(fork));
  const branch = baseBranch && !isFork ? await checkout.branch(baseBranch) : null;
  const recorded = baseSha ? await checkout.commit(baseSha) : null;
  await checkout.deepen(head);

  const isMerged = branch && (await checkout.contains(branch, head));
  const isBehind = branch && recorded && (await checkout.contains(recorded, branch));
  const base = branch && !isMerged && !isBehind ? branch : recorded;
  if (base) return base;
  if (isMerged)
    throw new KenscanError(`nothing was judged: ${head} is in ${baseBranch}, and its pull request is unknown`);
  throw checkout.lacks(`the base, ${baseSha ?? baseBranch}`);
}

async function planPull(pull: Pull, checkout: Checkout, current: string): Promise<Plan> {
  const uploadAs = (name: string, sha: string) =>
    pull.number === undefined ? undefined : { ref: `refs/pull/${pull.number}/${name}`, sha };

  // GitHub's trial merge is the code that would land, and its first parent is the base that it was made on.
  const [base, merged] = await checkout.parentsOf(current);
  if (merged === pull.head && !(await checkout.isOnBranch(current))) {
    await checkout.addParentsOf(current);
    return { change: { base, head: current }, isCheckedOut: true, upload: uploadAs("merge", current) };
  }
  const head = await headOf(pull, checkout);
  const change = { base: await baseOf(pull, head, checkout), head };
  return { change, isCheckedOut: head === current, upload: uploadAs("head", head) };
}

/** Null where nothing that was judged before is known to lie under the head. */
async function startOf({ ref, before, defaultBranch }: Push, head: string, checkout: Checkout): Promise<string | null> {
  if (!ref.startsWith("refs/heads/")) return null;
  if (!defaultBranch || ref === `refs/heads/${defaultBranch}`) {
    if (!before) return null;
    await checkout.deepen(head);
    // A forced push may take a fix away, and add no commit.
    return (await checkout.contains(head, before)) ? before : null;
  }
  // From its last push, a branch would pass as soon as anything was pushed on top of a flaw.
  const trunk = await checkout.branch(defaultBranch);
  await checkout.deepen(head);
  return trunk && (await checkout.areRelated(trunk, head)) ? trunk : null;
}

async function planPush(push: Push, checkout: Checkout, current: string): Promise<Plan> {
  const head = await headOf(push, checkout);
  const base = await startOf(push, head, checkout);
  const change = base ? { base, head } : undefined;
  if (head === current)
    return { change, isCheckedOut: true, needsWholeSarif: true, upload: { ref: push.ref, sha: head } };
  if (change) return { change, isCheckedOut: false };
  throw new KenscanError(
    `nothing was judged: all of ${head} is to be scanned, and ${current} is checked out; give actions/checkout that ref`,
  );
}

/** Throws `KenscanError` unless the commit that the event is about can be judged. */
export async function planOf(subject: Subject, checkout: Checkout): Promise<Plan> {
  if (subject.kind === "pull") return planPull(subject, checkout, await checkout.current());
  if (subject.kind === "push") return planPush(subject, checkout, await checkout.current());
  if (subject.kind !== "queue") return { isCheckedOut: true, upload: {} };

  const current = await checkout.current();
  const head = await headOf(subject, checkout);
  await checkout.deepen(head);
  const isCheckedOut = head === current;
  return { change: { base: subject.base, head }, isCheckedOut, upload: isCheckedOut ? {} : undefined };
}
