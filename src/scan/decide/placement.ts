import type { FileAnalysis, PlacedUnit, UnitAnalysis } from "../../detectors/analysis.js";
import { reread, textOf } from "../../detectors/reread.js";
import type { Surroundings } from "../../embedding/geometry/geometry.js";
import type { Prepared, ZoneIndex } from "../../embedding/zone-index.js";
import { sum } from "../../math/statistics.js";
import type { Sources } from "../../source/sources.js";
import type { Progress } from "../../system/progress.js";
import { splitLines } from "../../system/text.js";

const WINDOWS_AT_ONCE = 128;

/** Takes the wanted units through the encoder, in order, unless they have been. Only one batch is in memory at a time. */
export async function* placeUnits(
  files: readonly FileAnalysis[],
  isWanted: (unit: UnitAnalysis) => boolean,
  zoneIndex: ZoneIndex,
  { progress, ...sources }: Sources & { progress: Progress },
): AsyncGenerator<PlacedUnit> {
  const total = sum(files.flatMap(({ units }) => units.filter(isWanted).map(({ tokens }) => tokens)));
  let done = 0;
  let batch: (Omit<PlacedUnit, "surroundings"> & { prepared: Prepared })[] = [];

  async function* flush(): AsyncGenerator<PlacedUnit> {
    if (!batch.length) return;
    const size = sum(batch.map(({ unit }) => unit.tokens));
    const surroundings = await zoneIndex.surroundingsOf(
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
    const wanted = file.units.filter(isWanted);
    if (wanted.every(({ surroundings }) => surroundings)) {
      yield* flush();
      const lines = splitLines(textOf(file, sources));
      for (const unit of wanted) yield { file, unit, lines, surroundings: unit.surroundings as Surroundings };
      done += sum(wanted.map(({ tokens }) => tokens));
      continue;
    }
    const source = await reread(file, sources);
    const lines = splitLines(source.text);
    for (const [index, unit] of file.units.entries()) {
      if (!isWanted(unit)) continue;
      batch.push({ file, unit, lines, prepared: zoneIndex.prepare(source.units[index]) });
      if (sum(batch.map(({ prepared }) => prepared.length)) >= WINDOWS_AT_ONCE) yield* flush();
    }
  }
  yield* flush();
}
