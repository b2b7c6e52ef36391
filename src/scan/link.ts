import type { FileAnalysis } from "../detectors/analysis.js";
import { Copies, markSuperseded, sightingsIn } from "../detectors/known-fix/copies.js";
import { precedentsOfCve } from "../detectors/known-fix/cve.js";
import type { Pack } from "../pack/pack.js";

export interface Linked {
  files: readonly FileAnalysis[];
  copies: Copies;
}

/** Works out what no one file shows: which copies of known projects the files form. With `cve`, only its matches are kept. */
export function link(files: readonly FileAnalysis[], { precedents }: Pack, cve?: string): Linked {
  const copies = new Copies(sightingsIn(files, precedents));
  markSuperseded(files, precedents);
  if (cve) {
    const own = precedentsOfCve(cve, precedents);
    for (const unit of files.flatMap(({ units }) => units))
      unit.unfixed = unit.unfixed.filter(({ precedent }) => own.has(precedent));
  }
  return { files, copies };
}
