import { cloneOf, currentCloneOf, type Remote } from "../dataset/clones.js";

/** A repository, as it was at one commit. */
export interface Pinned {
  url: string;
  commit: string;
}

/** Its clone is named OWNER+NAME, since forks share a name. */
function remoteAt(url: string): Remote {
  const path = new URL(url).pathname.slice(1).replace(/\.git$/, "");
  return { project: path.replaceAll("/", "+"), url };
}

/** The clone of a repository in `clones`. It must hold the commits. */
export function cloneOfUrl(url: string, clones: string, commits: string[] = []): Promise<string> {
  return cloneOf(remoteAt(url), clones, commits);
}

/** The same, with the history that the repository has today. */
export function currentCloneOfUrl(url: string, clones: string): Promise<string> {
  return currentCloneOf(remoteAt(url), clones);
}
