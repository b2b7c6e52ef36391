import { lstatSync, readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";

/** One version of a file. It is read only when asked for, and is null if it cannot be had. */
export type Contents = () => Promise<Buffer | null>;

export interface ChangedFile {
  /** Relative to the working directory. Null for a deleted file. */
  path: string | null;
  /** Null for a new file. */
  oldPath: string | null;
  before: Contents;
  after: Contents;
}

/** Files that a change leaves alone. */
export interface Others {
  /** Those that are on the disk as the revision has them. */
  onDisk: string[];
  /** The rest, such as one outside a sparse checkout. */
  elsewhere: [path: string, Contents][];
  /** Whether a file on the disk, be it source or not, belongs to the revision. */
  includes(path: string): boolean;
}

/** The commit that a change takes its settings from. */
export interface Base {
  /** Null where it has no such file. Its links are followed within it. */
  read(path: string): Promise<Buffer | null>;
  /** Whether it has changed this file or folder since the change branched from it. */
  hasMovedOn(path: string): Promise<boolean>;
  namesIn(folder: string): Promise<string[]>;
}

/** A set of changes, wherever it came from. */
export interface Change {
  files: ChangedFile[];
  /** Those that it moves to another commit, and that are not checked out with both. The others' files are in `files`. */
  submodules: string[];
  /** The symbolic links that it adds or redirects. */
  links: string[];
  /** A diff has none. */
  base?: Base;
  /** The folder that holds the project's settings. */
  root: string;
  /** What it was compared with, for the report. */
  description: string;
  /** Whether only the hunks are known, without the files around them. */
  hunksOnly: boolean;
  /** The project's other files. Data reaches a sink through them. */
  others(isWanted: (path: string) => boolean): Promise<Others>;
}

export function shownPath(cwd: string, ...parts: string[]): string {
  return relative(cwd, resolve(...parts))
    .split(sep)
    .join("/");
}

/** Null for anything but a regular file: a link may lead out of the tree. */
export function onDisk(path: string): Contents {
  return async () => {
    try {
      return lstatSync(path).isFile() ? readFileSync(path) : null;
    } catch {
      return null;
    }
  };
}
