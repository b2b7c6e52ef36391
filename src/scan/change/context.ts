import type { Change, Contents } from "../../source/diff/change.js";
import type { Skipped } from "../../source/discover.js";
import { familiesOf, isToldByText, webLanguageOf } from "../../source/languages.js";
import { isGoManifest, manifestsOnDisk, manifestText, mayBeManifest } from "../../source/manifests.js";
import { familiesAt, type Sources } from "../../source/sources.js";
import { isTestCode } from "../../source/test-paths.js";
import type { Scope } from "./scope.js";
import type { Side, Sides } from "./sides.js";

/** What a change leaves alone, but data may pass through: the other files of its programs, and the manifests. */
export interface Context {
  paths: string[];
  /** Those that the disk does not have as the revision does. */
  given: Map<string, Buffer>;
  unread: Skipped[];
  readManifest: Partial<Sides<Sources["readManifest"]>>;
}

/** For a manifest that says how a language's files find each other, that language. */
function familyJoinedBy(path: string): string | undefined {
  if (isGoManifest(path)) return "go";
  return /(?:^|\/)(?:package|[^/]*[jt]sconfig[^/]*)\.json$/.test(path) ? "javascript" : undefined;
}

/** Without those that cannot be had. */
export async function loaded(files: readonly [string, Contents][]): Promise<Map<string, Buffer>> {
  const contents = await Promise.all(files.map(([, read]) => read()));
  return new Map(files.flatMap(([path], at) => (contents[at] ? [[path, contents[at]]] : [])));
}

function changedManifests({ files }: Change, side: Side): [string, Contents][] {
  return files.flatMap((file): [string, Contents][] => {
    const path = side === "before" ? file.oldPath : file.path;
    return path && mayBeManifest(path) ? [[path, file[side]]] : [];
  });
}

export async function contextOf(
  change: Change,
  changed: Sides<ReadonlyMap<string, Buffer>>,
  scope: Scope,
  cwd: string,
): Promise<Context> {
  // Each language is linked apart, and its tests apart from its product. Only the programs that change can have news.
  const programOf = (path: string, family: string) => `${family} ${!scope.testsAreProduct && isTestCode(path)}`;
  const sources = [...changed.before, ...changed.after];
  const programs = new Set(
    sources.flatMap(([path, bytes]) => familiesOf(path, bytes).map((family) => programOf(path, family))),
  );
  const manifests = { before: changedManifests(change, "before"), after: changedManifests(change, "after") };
  // An alias in tsconfig.json, or a package's `main`, can join a route to a sink.
  for (const [path] of [...manifests.before, ...manifests.after]) {
    const family = familyJoinedBy(path);
    if (family && !scope.whyLeftOut(path)) programs.add(programOf(path, family));
  }
  if (!programs.size) return { paths: [], given: new Map(), unread: [], readManifest: {} };

  const isInProgram = (path: string, families: readonly string[]) =>
    families.some((family) => programs.has(programOf(path, family)));
  const mayBeSource = (path: string) =>
    (isToldByText(path) || isInProgram(path, familiesOf(path))) && !scope.whyLeftOut(path);
  const hasFamily = (family: string) => [...programs].some((program) => program.startsWith(`${family} `));
  const isNeededManifest = (path: string) => mayBeManifest(path) && hasFamily(familyJoinedBy(path) ?? "javascript");
  const changedPaths = new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
  const others = await change.others(
    (path) => !changedPaths.has(path) && (isNeededManifest(path) || mayBeSource(path)),
  );
  const given = await loaded(others.elsewhere);
  const paths = [...others.onDisk, ...given.keys()].filter((path) =>
    isInProgram(path, familiesAt(path, { cwd, given })),
  );
  const unread = others.elsewhere
    .filter(([path]) => !given.has(path) && (webLanguageOf(path) || familyJoinedBy(path)))
    .map(([path]) => ({ path, reason: "it is not checked out, and git cannot fetch it" }));

  const fromDisk = manifestsOnDisk(cwd, [change.root]);
  const readerOn = async (side: Side) => {
    const own = await loaded(manifests[side]);
    return (path: string) => {
      const bytes = own.get(path) ?? given.get(path);
      if (bytes) return manifestText(bytes);
      return others.includes(path) ? fromDisk(path) : undefined;
    };
  };
  return { paths, given, unread, readManifest: { before: await readerOn("before"), after: await readerOn("after") } };
}
