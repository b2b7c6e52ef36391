import { groupBy } from "../../../system/collections.js";
import { git } from "../../../system/git.js";

export interface Commit {
  id: string;
  parents: string[];
  /** Of its authoring. */
  year: number;
  /** When it was authored, and when committed, in seconds since 1970. A cherry-pick keeps the first. */
  authored: number;
  time: number;
  subject: string;
  message: string;
  /** Whether HEAD holds it. */
  onMainLine: boolean;
}

/** A commit that repairs something. */
export interface Fix {
  commit: Commit;
  cves: string[];
}

const FORMAT = ["-z", "--format=%H %P%n%as %at %ct%n%B", "--encoding=UTF-8"];

function parseLog(log: string, isOnMainLine: (id: string) => boolean): Commit[] {
  return log
    .split("\0")
    .filter(Boolean)
    .map((entry) => {
      const [ids, dates, ...lines] = entry.split("\n");
      const [date, authored, time] = dates.split(" ");
      const [id, ...parents] = ids.trim().split(" ");
      return {
        id,
        parents,
        year: Number(date.slice(0, 4)),
        authored: Number(authored),
        time: Number(time),
        subject: lines[0] ?? "",
        message: lines.join("\n"),
        onMainLine: isOnMainLine(id),
      };
    });
}

/** The commits of all branches and tags, parents before their children. */
export async function readHistory(repository: string): Promise<Commit[]> {
  const mainLine = new Set((await git(repository, ["rev-list", "HEAD", "--"])).split("\n"));
  const log = await git(repository, [
    "log",
    ...FORMAT,
    "--date-order",
    "--reverse",
    "--branches",
    "--tags",
    "--remotes",
    "HEAD",
    "--",
  ]);
  return parseLog(log, (id) => mainLine.has(id));
}

/** The named commits, in that order. */
export async function readCommits(repository: string, ids: readonly string[]): Promise<Commit[]> {
  return ids.length
    ? parseLog(await git(repository, ["log", ...FORMAT, "--no-walk=unsorted", "--stdin"], ids.join("\n")), () => true)
    : [];
}

/** Finds the commits whose id starts with a name of seven digits or more. */
export function finderOf<T extends Commit>(history: readonly T[]): (name: string) => T[] {
  const byPrefix = groupBy(history, ({ id }) => id.slice(0, 7));
  return (name) => byPrefix.get(name.slice(0, 7))?.filter(({ id }) => id.startsWith(name)) ?? [];
}
