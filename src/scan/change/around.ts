import type { FileAnalysis } from "../../detectors/analysis.js";
import type { Pack } from "../../pack/pack.js";
import type { Change } from "../../source/diff/change.js";
import { smallFilesOnDisk } from "../../source/manifests.js";
import { Analyser } from "../analyse/analyser.js";
import { analyseEach } from "../analyse/outcome.js";
import { neighbourhoodOf, treeOf } from "../components.js";
import type { LinkOptions } from "../link.js";
import { loaded } from "./context.js";
import type { Scope } from "./scope.js";
import { onBothSides, type Sides } from "./sides.js";
import type { Versions } from "./versions.js";

/** The unchanged files of the copied libraries that a change touches, for `link` on each side. */
export async function aroundChange(
  change: Change,
  changed: Sides<FileAnalysis[]>,
  { pack, versions, scope, cwd }: { pack: Pack; versions: Versions; scope: Scope; cwd: string },
): Promise<Sides<Pick<LinkOptions, "around" | "tree">>> {
  const isNear = neighbourhoodOf([...changed.before, ...changed.after], pack);
  const changedPaths = new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
  const isWanted = (path: string) => Boolean(isNear?.(path)) && !changedPaths.has(path) && !scope.whyLeftOut(path);
  const others = isNear && (await change.others(isWanted));
  const given = await loaded(others?.elsewhere ?? []);
  const analyser = new Analyser(pack, { cwd, given, place: false, classify: false });
  const outcomes = await analyseEach([...(others?.onDisk ?? []), ...given.keys()], analyser);
  const around = outcomes.filter((outcome) => "units" in outcome);

  const fromDisk = smallFilesOnDisk(cwd, [change.root]);
  return onBothSides((side) => ({
    around,
    tree: treeOf([...changed[side], ...around], {
      cwd,
      given: new Map([...given, ...versions[side]]),
      readOther: (path) => (!changedPaths.has(path) && others?.includes(path) ? fromDisk(path) : undefined),
      // The disk may hold another revision, so it cannot show that a file is left out.
      paths: [],
      skipped: [],
    }),
  }));
}
