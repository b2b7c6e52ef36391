// Paths here are as a scan shows them: with "/", and "." for the working directory.

export function isUnder(path: string, folder: string): boolean {
  return folder === "." ? !path.startsWith("../") : path.startsWith(`${folder}/`);
}

/** The deepest folder that holds, or is, each of these. */
export function commonFolder(folders: readonly string[]): string {
  const [first, ...rest] = folders.map((folder) => folder.split("/"));
  const differs = first.findIndex((part, depth) => rest.some((parts) => parts[depth] !== part));
  return (differs < 0 ? first : first.slice(0, differs)).join("/") || ".";
}

/** How many folders, from the root, two files have in common. */
export function sharedFolders(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((path) => path.split("/").slice(0, -1));
  const parting = ours.findIndex((folder, at) => folder !== theirs[at]);
  return parting < 0 ? ours.length : parting;
}
