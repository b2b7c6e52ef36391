import { groupBy } from "../../../system/collections.js";
import { type ChangedFile, changedFiles } from "../../dataset/mine/changed-files.js";
import { type Commit, readHistory } from "../../dataset/mine/log.js";
import type { CatalogueEntry, CatalogueRepository } from "../catalogue.js";
import { cloneOfUrl } from "../clone.js";
import { kindOf, ownershipOf, pathFrom } from "./paths.js";

export interface Clone extends CatalogueRepository {
  directory: string;
}

export interface LibraryCommit extends Commit {
  /** The first of the library's repositories that has it. */
  clone: Clone;
}

/** The commits of all of a library's repositories. */
export class LibraryHistory {
  readonly #files = new Map<string, ChangedFile[]>();
  readonly #isOwn: (path: string) => boolean;

  private constructor(
    entry: CatalogueEntry,
    readonly clones: Clone[],
    /** Parents come before their children. */
    readonly commits: LibraryCommit[],
  ) {
    this.#isOwn = ownershipOf(entry.exclude);
  }

  static async read(entry: CatalogueEntry, folder: string): Promise<LibraryHistory> {
    const clones: Clone[] = [];
    const commits = new Map<string, LibraryCommit>();
    for (const repository of entry.repositories) {
      const clone = { ...repository, directory: await cloneOfUrl(repository.url, folder) };
      clones.push(clone);
      for (const commit of await readHistory(clone.directory))
        if (!commits.has(commit.id)) commits.set(commit.id, { ...commit, clone });
    }
    return new LibraryHistory(entry, clones, [...commits.values()]);
  }

  /** Reads what the commits changed, for `filesOf`. Many at a time is far quicker than one by one. */
  async load(commits: readonly LibraryCommit[]): Promise<void> {
    const unread = new Set(commits.filter(({ id }) => !this.#files.has(id)));
    for (const [{ directory, root }, some] of groupBy(unread, ({ clone }) => clone)) {
      for (const [id, files] of await changedFiles(directory, some)) {
        const own = files.flatMap((file) => {
          const path = pathFrom(root, file.path);
          return path && this.#isOwn(path) ? { ...file, path } : [];
        });
        this.#files.set(id, own);
      }
    }
  }

  /** The library's own files of one kind that a loaded commit changed, with paths from its root. */
  filesOf({ id }: Commit, kind: "code" | "other"): ChangedFile[] {
    return (this.#files.get(id) ?? []).filter(({ path }) => kindOf(path) === kind);
  }
}
