import { posix } from "node:path";
import { groupBy, unique } from "../../../system/collections.js";
import type { Branches } from "../../dataset/mine/graph.js";
import { finderOf } from "../../dataset/mine/log.js";
import type { LibraryCommit, LibraryHistory } from "./history.js";

const CHERRY_PICK = /\b(?:cherry[- ]picked from|backport(?:ed)? (?:of|from))(?: commit)?\s+([0-9a-f]{7,64})\b/gi;
const MIN_TELLING_LENGTH = 15;
const YEAR = 365 * 24 * 3600;

/** Without the marks of a branch or a pull request. */
function plainSubject({ subject }: LibraryCommit): string {
  return subject.replace(/^\[[^\]]*\d[^\]]*\]\s*|\s*\(#\d+\)|\.$/g, "").toLowerCase();
}

/** Finds a change again on other branches. */
export class Backports {
  readonly #bySubject: Map<string, LibraryCommit[]>;
  /** A cherry-pick and its original, each by the other. */
  readonly #picks = new Map<LibraryCommit, LibraryCommit[]>();

  constructor(
    private readonly history: LibraryHistory,
    released: readonly LibraryCommit[],
    private readonly branches: Branches,
  ) {
    const changes = released.filter(({ parents }) => parents.length === 1);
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

  /** The commits that may make the same change. The history must load them before `copiesOf` is asked. */
  candidatesFor(commit: LibraryCommit): LibraryCommit[] {
    const subject = plainSubject(commit);
    const namesakes = subject.length < MIN_TELLING_LENGTH ? [] : (this.#bySubject.get(subject) ?? []);
    const near = namesakes.filter(({ time }) => Math.abs(time - commit.time) < YEAR);
    // A subject that one branch has twice does not say which change is meant.
    const isTelling = this.branches.series(near).every(({ length }) => length === 1);
    const picks = this.#picksOf(commit).flatMap((pick) => [pick, ...this.#picksOf(pick)]);
    return unique([...picks, ...(isTelling ? near : [])]).filter(
      (other) => other !== commit && !(this.branches.holding(other) & this.branches.holding(commit)),
    );
  }

  copiesOf(commit: LibraryCommit): LibraryCommit[] {
    const namesOf = (one: LibraryCommit) =>
      [...this.history.filesOf(one, "code"), ...this.history.filesOf(one, "other")].map(({ path }) =>
        posix.basename(path),
      );
    const names = namesOf(commit);
    return this.candidatesFor(commit).filter(
      (other) => other.year === commit.year || namesOf(other).some((name) => names.includes(name)),
    );
  }

  /** A fix's commits on the other branches. A branch that took only some of a series does not have the fix. */
  of(fix: readonly LibraryCommit[]): LibraryCommit[] {
    const { branches } = this;
    let fixed = branches.holdingAny(fix);
    for (const series of branches.series(fix)) {
      const holders = series.map((commit) => branches.holdingAny([commit, ...this.copiesOf(commit)]));
      fixed |= holders.reduce((all, some) => all & some, -1n);
    }
    return fix.flatMap((commit) => this.copiesOf(commit)).filter((copy) => branches.holding(copy) & fixed);
  }
}
