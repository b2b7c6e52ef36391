import { unique } from "../../../system/collections.js";
import type { Commit } from "./log.js";

type Node = Pick<Commit, "id" | "parents">;

/** The commits that nothing builds on. */
export function tipsOf<T extends Node>(history: readonly T[]): T[] {
  const parents = new Set(history.flatMap((commit) => commit.parents));
  return history.filter(({ id }) => !parents.has(id));
}

/** Says which branches hold a commit. A branch is all that leads to one tip, and a set of them has a bit for each. */
export class Branches {
  readonly #holding = new Map<string, bigint>();

  /** Parents come before their children. */
  constructor(history: readonly Node[]) {
    for (const [at, { id }] of tipsOf(history).entries()) this.#holding.set(id, 1n << BigInt(at));
    for (const commit of history.toReversed()) {
      for (const id of commit.parents) this.#holding.set(id, this.holding({ id }) | this.holding(commit));
    }
  }

  holding({ id }: { id: string }): bigint {
    return this.#holding.get(id) ?? 0n;
  }

  holdingAny(commits: readonly Node[]): bigint {
    return commits.reduce((all, commit) => all | this.holding(commit), 0n);
  }

  /** What each branch holds of the commits, unless another branch holds that and more. */
  series<T extends Node>(commits: readonly T[]): T[][] {
    const all = this.holdingAny(commits);
    const held = new Map<string, T[]>();
    for (let branch = 1n; branch <= all; branch <<= 1n) {
      const some = commits.filter((commit) => this.holding(commit) & branch);
      held.set(some.map(({ id }) => id).join(), some);
    }
    const series = [...held.values()];
    const isPartOf = (some: T[], more: T[]) => some.length < more.length && some.every((one) => more.includes(one));
    return series.filter((some) => !series.some((more) => isPartOf(some, more)));
  }

  /** The commits that came first on some branch. They are given oldest first. */
  firstOnEach<T extends { id: string }>(commits: readonly T[]): T[] {
    let taken = 0n;
    return unique(commits).filter((commit) => {
      const isFirst = (this.holding(commit) & ~taken) !== 0n;
      taken |= this.holding(commit);
      return isFirst;
    });
  }
}

/** For each commit that the starts lead to, the first start that does. */
export function firstToHold(history: readonly Node[], starts: readonly string[]): Map<string, string> {
  const parentsOf = new Map(history.map(({ id, parents }) => [id, parents]));
  const holders = new Map<string, string>();
  for (const start of starts) {
    const pending = [start];
    for (let id = pending.pop(); id; id = pending.pop()) {
      if (holders.has(id)) continue;
      holders.set(id, start);
      pending.push(...(parentsOf.get(id) ?? []));
    }
  }
  return holders;
}

/** For each commit that was made on a side branch, the merge that ended that branch. */
export function mergesOf<T extends Node>(history: readonly T[], tips: readonly string[]): Map<T, T> {
  const byId = new Map(history.map((commit) => [commit.id, commit]));
  const seen = new Set<T>();
  const merges = new Map<T, T>();
  const pending: { start: string; merge?: T }[] = tips.map((start) => ({ start })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    let commit = byId.get(next.start);
    for (; commit && !seen.has(commit); commit = byId.get(commit.parents[0])) {
      seen.add(commit);
      if (next.merge) merges.set(commit, next.merge);
      for (const start of commit.parents.slice(1)) pending.push({ start, merge: commit });
    }
  }
  return merges;
}
