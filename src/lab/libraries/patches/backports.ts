import { posix } from "node:path";
import { groupBy, unique } from "../../../system/collections.js";
import type { Branches } from "../../dataset/mine/graph.js";
import { finderOf } from "../../dataset/mine/log.js";
import type { LibraryCommit, LibraryHistory } from "./history.js";
import type { Released } from "./released.js";

const CHERRY_PICK = /\b(?:cherry[- ]picked from|backport(?:ed)? (?:of|from))(?: commit)?\s+([0-9a-f]{7,64})\b/gi;
const MIN_TELLING_LENGTH = 15;
const YEAR = 365 * 24 * 3600;

/** Without the marks of a branch or a pull request. */
function plainSubject({ subject }: LibraryCommit): string {
  return subject.replace(/^\[[^\]]*\d[^\]]*\]\s*|\s*\(#\d+\)|\.$/g, "").toLowerCase();
}

/** Finds a change again on other branches. */
export class Backports {
  readonly #branches: Branches;
  readonly #bySubject: Map<string, LibraryCommit[]>;
  /** A cherry-pick and its original, each by the other. */
  readonly #picks = new Map<LibraryCommit, LibraryCommit[]>();

  constructor(
    private readonly history: LibraryHistory,
    { commits, branches }: Released,
  ) {
    this.#branches = branches;
    const changes = commits.filter(({ parents }) => parents.length === 1);
    this.#bySubject = groupBy(changes, plainSubject);
    const withId = finderOf(changes);
    const link = (from: LibraryCommit, to: LibraryCommit) => this.#picks.set(from, [...this.#picksOf(from), to]);
    for (const commit of changes) {
      for (const original of [...commit.message.matchAll(CHERRY_PICK)].flatMap(([, name]) => withId(name))) {
        link(commit, original);
        link(original, commit);
      }
    }
  }

  #picksOf(commit: LibraryCommit): LibraryCommit[] {
    return this.#picks.get(commit) ?? [];
  }

  #areApart(one: LibraryCommit, other: LibraryCommit): boolean {
    return !(this.#branches.holding(one) & this.#branches.holding(other));
  }

  /** Cherry-picks, whether they say so or not. */
  #sureCopiesOf(commit: LibraryCommit): LibraryCommit[] {
    const said = this.#picksOf(commit).flatMap((pick) => [pick, ...this.#picksOf(pick)]);
    const alike = this.#bySubject.get(plainSubject(commit))?.filter(({ authored }) => authored === commit.authored);
    return [...said, ...(alike ?? [])].filter((other) => this.#areApart(commit, other));
  }

  #namesakesOf(commit: LibraryCommit): LibraryCommit[] {
    const subject = plainSubject(commit);
    const all = subject.length < MIN_TELLING_LENGTH ? [] : (this.#bySubject.get(subject) ?? []);
    const near = all.filter(({ time }) => Math.abs(time - commit.time) < YEAR);
    // A subject that one branch has twice does not say which change is meant.
    const isTelling = this.#branches.series(near).every(({ length }) => length === 1);
    return isTelling ? near.filter((other) => this.#areApart(commit, other)) : [];
  }

  /** The commits that may make the same change. The history must load them before `of` is called. */
  candidatesFor(commit: LibraryCommit): LibraryCommit[] {
    return [...this.#sureCopiesOf(commit), ...this.#namesakesOf(commit)];
  }

  #copiesOf(commit: LibraryCommit): LibraryCommit[] {
    const namesOf = (one: LibraryCommit) => this.history.filesOf(one, "code").map(({ path }) => posix.basename(path));
    const changesSameFile = (other: LibraryCommit) => namesOf(other).some((name) => namesOf(commit).includes(name));
    return unique([...this.#sureCopiesOf(commit), ...this.#namesakesOf(commit).filter(changesSameFile)]);
  }

  /** A fix's commits on the other branches. A branch that took only some of a series does not have the fix. */
  of(fix: readonly LibraryCommit[]): LibraryCommit[] {
    const branches = this.#branches;
    let fixed = branches.holdingAny(fix);
    for (const series of branches.series(fix)) {
      const holders = series.map((commit) => branches.holdingAny([commit, ...this.#copiesOf(commit)]));
      fixed |= holders.reduce((all, some) => all & some, -1n);
    }
    return fix.flatMap((commit) => this.#copiesOf(commit)).filter((copy) => branches.holding(copy) & fixed);
  }
}
