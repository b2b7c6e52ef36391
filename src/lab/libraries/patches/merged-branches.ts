import { groupBy, tally } from "../../../system/collections.js";
import { mergesOf } from "../../dataset/mine/graph.js";
import { isNoRepair, isRelease } from "../../dataset/mine/messages.js";
import type { LibraryCommit } from "./history.js";

// A longer branch is a release or a feature.
const LONGEST_BRANCH = 40;

/** The side branches of a history, each known by the merge that ended it. */
export class MergedBranches {
  readonly #merges: Map<LibraryCommit, LibraryCommit>;
  readonly #commits: Map<LibraryCommit | undefined, LibraryCommit[]>;
  readonly #timesMerged: Map<string, number>;

  constructor(history: readonly LibraryCommit[], tips: readonly LibraryCommit[]) {
    this.#merges = mergesOf(
      history,
      tips.map(({ id }) => id),
    );
    this.#commits = groupBy(this.#merges.keys(), (commit) => this.#merges.get(commit));
    this.#timesMerged = tally(history.flatMap(({ parents, subject }) => (parents.length > 1 ? subject : [])));
  }

  /** What a merge brought in, if that is one piece of work. Any other commit brings only itself. */
  broughtBy(commit: LibraryCommit): LibraryCommit[] {
    const all = (one: LibraryCommit): LibraryCommit[] =>
      one.parents.length > 1 ? (this.#commits.get(one) ?? []).flatMap(all) : [one];
    const brought = isRelease(commit) ? [] : all(commit);
    return brought.length <= LONGEST_BRANCH ? brought.filter((one) => !isRelease(one)) : [];
  }

  /** The merge of the piece of work that a commit belongs to, or else the commit. */
  around(commit: LibraryCommit): LibraryCommit {
    const merge = this.#merges.get(commit);
    // A branch that is merged again and again gathers fixes that have nothing to do with each other.
    if (!merge || (this.#timesMerged.get(merge.subject) ?? 0) > 2) return commit;
    return !isNoRepair(merge) && this.broughtBy(merge).length ? merge : commit;
  }
}
