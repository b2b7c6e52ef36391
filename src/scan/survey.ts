import type { Surroundings } from "../geometry/geometry.js";
import { sum } from "../math/statistics.js";
import type { Prepared, Surveyor } from "../pack/surveyor.js";
import type { Progress } from "../system/progress.js";
import { splitLines } from "../system/text.js";
import type { JudgedFile, JudgedUnit } from "./judge.js";
import { revisit } from "./revisit.js";
import type { Sources } from "./sources.js";

const WINDOWS_AT_ONCE = 128;

export interface Surveyed {
  file: JudgedFile;
  unit: JudgedUnit;
  /** The file's text. */
  lines: readonly string[];
  surroundings: Surroundings;
}

/** Takes the wanted units through the encoder, in order. Only one batch is in memory, however large the tree. */
export async function* surveyUnits(
  files: readonly JudgedFile[],
  isWanted: (unit: JudgedUnit) => boolean,
  surveyor: Surveyor,
  { progress, ...sources }: Sources & { progress: Progress },
): AsyncGenerator<Surveyed> {
  const total = sum(files.flatMap(({ units }) => units.filter(isWanted).map(({ tokens }) => tokens)));
  let done = 0;
  let batch: (Omit<Surveyed, "surroundings"> & { prepared: Prepared })[] = [];

  async function* flush(): AsyncGenerator<Surveyed> {
    const size = sum(batch.map(({ unit }) => unit.tokens));
    const surroundings = await surveyor.survey(
      batch.map(({ prepared }) => prepared),
      (_, part, whole = 1) => progress("Placing in zones", done + (size * part) / whole, total),
    );
    done += size;
    progress("Placing in zones", done, total);
    for (const [at, { file, unit, lines }] of batch.entries())
      yield { file, unit, lines, surroundings: surroundings[at] };
    batch = [];
  }

  for (const file of files.filter(({ units }) => units.some(isWanted))) {
    const source = await revisit(file, sources);
    const lines = splitLines(source.text);
    for (const [index, unit] of file.units.entries()) {
      if (!isWanted(unit)) continue;
      batch.push({ file, unit, lines, prepared: surveyor.prepare(source.units[index]) });
      if (sum(batch.map(({ prepared }) => prepared.length)) >= WINDOWS_AT_ONCE) yield* flush();
    }
  }
  yield* flush();
}
