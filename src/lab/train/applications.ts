import { type Slice, slicesOf } from "../../languages/slicer/slice/slices.js";
import type { Program } from "../../languages/slicer/web/program.js";
import { parseWebSource } from "../../languages/slicer/web/source.js";
import { isDependencyFolder, webLanguageOf } from "../../source/languages.js";
import { Unjudgeable } from "../../source/unit.js";
import { chunks } from "../../system/collections.js";
import { listTree, readBlobs } from "../../system/git.js";
import { decodeText, splitLines } from "../../system/text.js";
import { cloneOf, type LockedApplication } from "../dataset/lock.js";

const BLOBS_AT_ONCE = 200;

export interface SlicedApplication {
  application: LockedApplication;
  slices: Slice[];
  linesOf(path: string): string[];
}

/** An application at its locked commit, straight from the repository. */
export async function sliceApplication(application: LockedApplication, clones: string): Promise<SlicedApplication> {
  const clone = await cloneOf(application, clones, [application.commit]);
  const files = (await listTree(clone, application.commit)).filter(
    ({ path }) => webLanguageOf(path) && !path.split("/").some(isDependencyFolder),
  );
  const programs: Program[] = [];
  const contents = new Map<string, Buffer>();
  for (const batch of chunks(files, BLOBS_AT_ONCE)) {
    for (const [index, bytes] of (
      await readBlobs(
        clone,
        batch.map(({ blob }) => blob),
      )
    ).entries()) {
      const program =
        bytes &&
        (await parseWebSource(batch[index].path, bytes).catch((error) => {
          if (!(error instanceof Unjudgeable)) throw error;
        }));
      if (!program || typeof program === "string") continue;
      programs.push(program);
      contents.set(program.path, bytes);
    }
  }
  return {
    application,
    slices: slicesOf(programs),
    linesOf: (path) => splitLines(decodeText(contents.get(path) as Buffer)),
  };
}
