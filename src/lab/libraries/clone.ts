import { cloneOf } from "../dataset/clones.js";

/** A repository, as it was at one commit. */
export interface Pinned {
  url: string;
  commit: string;
}

/** The clone of a repository in `clones`, named OWNER+NAME, since forks share a name. It must hold the commits. */
export function cloneOfUrl(url: string, clones: string, commits: string[] = []): Promise<string> {
  const project = new URL(url).pathname
    .slice(1)
    .replace(/\.git$/, "")
    .replaceAll("/", "+");
  return cloneOf({ project, url }, clones, commits);
}
