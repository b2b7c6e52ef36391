import type { Change, Contents } from "../../source/diff/change.js";
import { familyOf, mayBeScript, type WebLanguage, webLanguageOf } from "../../source/languages.js";
import { manifestsOnDisk, manifestText, mayBeManifest } from "../../source/manifests.js";
import { type Sources, webLanguageAt } from "../../source/sources.js";

/** What a change leaves alone, but data may pass through: the other files of its web languages, and the manifests. */
export interface Context {
  paths: string[];
  /** Those that the disk does not have as the revision does. */
  given: Map<string, Buffer>;
  /** How many more could not be had. */
  unread: number;
  readManifest: Partial<Record<"before" | "after", Sources["readManifest"]>>;
}

/** Without those that cannot be had. */
export async function loaded(files: readonly [string, Contents][]): Promise<Map<string, Buffer>> {
  const contents = await Promise.all(files.map(([, read]) => read()));
  return new Map(files.flatMap(([path], at) => (contents[at] ? [[path, contents[at]]] : [])));
}

function changedManifests({ files }: Change, side: "before" | "after"): Promise<Map<string, Buffer>> {
  return loaded(
    files.flatMap((file): [string, Contents][] => {
      const path = side === "before" ? file.oldPath : file.path;
      return path && mayBeManifest(path) ? [[path, file[side]]] : [];
    }),
  );
}

export async function contextOf(
  change: Change,
  families: ReadonlySet<WebLanguage>,
  isInScope: (path: string) => boolean,
  cwd: string,
): Promise<Context> {
  if (!families.size) return { paths: [], given: new Map(), unread: 0, readManifest: {} };
  const changed = new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
  const isOfFamily = (language?: WebLanguage) => families.has(familyOf(language) as WebLanguage);
  const mayBeSource = (path: string) => (mayBeScript(path) || isOfFamily(webLanguageOf(path))) && isInScope(path);
  const others = await change.others((path) => !changed.has(path) && (mayBeManifest(path) || mayBeSource(path)));
  const given = await loaded(others.elsewhere);
  const paths = [...others.onDisk, ...given.keys()].filter((path) => isOfFamily(webLanguageAt(path, { cwd, given })));
  const unread = others.elsewhere.filter(([path]) => webLanguageOf(path) && !given.has(path)).length;

  const fromDisk = manifestsOnDisk(cwd, [change.root]);
  const readerOn = async (side: "before" | "after") => {
    const own = await changedManifests(change, side);
    return (path: string) => {
      const bytes = own.get(path) ?? given.get(path);
      if (bytes) return manifestText(bytes);
      return others.includes(path) ? fromDisk(path) : undefined;
    };
  };
  return { paths, given, unread, readManifest: { before: await readerOn("before"), after: await readerOn("after") } };
}
