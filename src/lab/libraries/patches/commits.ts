import { Unjudgeable } from "../../../source/unit.js";
import { chunks, groupBy, unique } from "../../../system/collections.js";
import { KenscanError } from "../../../system/errors.js";
import { readBlobs } from "../../../system/git.js";
import { decodeText, splitLines } from "../../../system/text.js";
import type { ChangedFile } from "../../dataset/mine/changed-files.js";
import { Branches } from "../../dataset/mine/graph.js";
import type { CatalogueEntry } from "../catalogue.js";
import { distinctPatches, type Patch } from "../patch.js";
import { codeLinesOfFile } from "./code-lines.js";
import { type LibraryCommit, LibraryHistory } from "./history.js";
import { cutAroundChanges, type Edit, hunksOfSeries } from "./hunks.js";

/** Past these, a change is an import or a rewrite. */
export const MAX_FILES = 40;
const MAX_CHANGED_LINES = 2000;
const CHANGES_AT_A_TIME = 100;

type Change = ChangedFile & { directory: string };

/** Where one commit goes on from the very file that another left, the two are one change. */
function changesOf(series: readonly LibraryCommit[], history: LibraryHistory): Change[] {
  const changes: Change[] = [];
  for (const commit of series) {
    for (const file of history.filesOf(commit, "code")) {
      const earlier = changes.findLast(({ path, after }) => path === file.path && after === file.before);
      if (earlier) earlier.after = file.after;
      else changes.push({ ...file, directory: commit.clone.directory });
    }
  }
  return changes;
}

function keyOf({ path, before, after }: Change): string {
  return [path, before, after].join();
}

/** The hunks of each change, by its key. One that cannot be read whole is missing. */
async function readEdits(changes: readonly Change[]): Promise<Map<string, Edit[]>> {
  const edits = new Map<string, Edit[]>();
  const distinct = new Map(changes.map((change) => [keyOf(change), change])).values();
  for (const [directory, all] of groupBy(distinct, (change) => change.directory)) {
    for (const some of chunks(all, CHANGES_AT_A_TIME)) {
      const ids = unique(some.flatMap(({ before, after }) => [before, after]));
      const blobs = await readBlobs(directory, ids);
      const linesOf = (id: string) => {
        const bytes = blobs[ids.indexOf(id)];
        if (!bytes && /[^0]/.test(id)) throw new Unjudgeable("the clone lacks the file");
        return bytes ? splitLines(decodeText(bytes)) : [];
      };
      for (const change of some) {
        try {
          const [before, after] = await codeLinesOfFile(linesOf(change.before), linesOf(change.after));
          edits.set(keyOf(change), cutAroundChanges({ path: change.path, before, after }, MAX_CHANGED_LINES));
        } catch (error) {
          if (!(error instanceof Unjudgeable)) throw error;
        }
      }
    }
  }
  return edits;
}

/**
 * One patch for each CVE and branch, from `fixes`: the CVEs of each commit. A fix that is too large, or that cannot be
 * read whole, gives none, since a part of it would pass for all of it.
 */
export async function patchesOfCommits(
  entry: CatalogueEntry,
  fixes: Record<string, string[]>,
  clones: string,
): Promise<Patch[]> {
  if (!Object.keys(fixes).length) return [];
  const history = await LibraryHistory.read(entry, clones);
  const commits = history.commits.filter(({ id }) => id in fixes);
  const missing = Object.keys(fixes).find((id) => !commits.some((commit) => commit.id === id));
  if (missing) throw new KenscanError(`no clone of ${entry.name} in ${clones} has commit ${missing}; fetch it`);
  await history.load(commits);
  const branches = new Branches(history.commits);

  const wanted = unique(Object.values(fixes).flat())
    .sort()
    .flatMap((cve) =>
      branches
        .series(commits.filter(({ id }) => fixes[id].includes(cve)))
        .map((series) => ({ cve, series, changes: changesOf(series, history) })),
    )
    .filter(({ changes }) => unique(changes.map(({ path }) => path)).length <= MAX_FILES);
  const edits = await readEdits(wanted.flatMap(({ changes }) => changes));
  return distinctPatches(
    wanted
      .filter(({ changes }) => changes.every((change) => edits.has(keyOf(change))))
      .map(({ cve, series, changes }) => ({
        cve,
        commits: series.map(({ id }) => id),
        hunks: hunksOfSeries(changes.map((change) => edits.get(keyOf(change)) as Edit[])),
        changesOtherFiles: series.some((commit) => history.filesOf(commit, "other").length),
      })),
  );
}
