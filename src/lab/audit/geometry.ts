import type { TransformerOptions } from "../../embedding/transformer/transformer.js";
import { mean, quantiles } from "../../math/statistics.js";
import type { Progress } from "../../system/progress.js";
import { breakdown } from "./breakdown.js";
import type { Sample } from "./cases.js";
import type { Detector } from "./detectors/detector.js";
import { probeOf } from "./detectors/probe.js";
import { type Measured, measureGrid, type Stage } from "./grid.js";
import { neighbouringItems } from "./leakage.js";
import { mapOf } from "./map.js";
import { embedAll } from "./representations.js";
import type { GeometryResult, Spread } from "./results.js";
import { bestOf, joinedView, type Reading, type View, viewOfCell } from "./views.js";

export interface GeometryStudy {
  views: View[];
  probes: Detector[];
  result: GeometryResult;
}

function spreadOf(some: readonly (Sample & Reading)[]): Spread {
  const distances = some.map(({ distance }) => distance);
  return {
    samples: some.length,
    meanDistance: mean(distances),
    distances: quantiles(distances, [0.05, 0.25, 0.5, 0.75, 0.95]),
    centroidMargin: mean(
      some.filter(({ side }) => side === "patched").map(({ proximity }) => proximity.centroidMargin),
    ),
  };
}

/** A study with no grid or map, as when the one view is a pack's. */
export function studyOfViews(views: View[], stage: Stage): GeometryStudy {
  const placed = ({ readings }: View) =>
    stage.queries.map((sample, at) => ({ ...sample, ...readings[at] })).slice(stage.examStart);
  const described = views.map((view) => {
    const { name, readings, ...facts } = view;
    return [name, { ...facts, ...breakdown(placed(view), spreadOf) }];
  });
  const chosen = bestOf(views);
  return {
    views,
    probes: [],
    result: {
      chosen: chosen.name,
      views: Object.fromEntries(described),
      grid: [],
      revisions: {},
      neighbours: neighbouringItems(placed(chosen)),
      map: [],
    },
  };
}

/** Runs the grid for each encoder. The best cell of each is a view, and so is the lexical one joined with the best other. */
export async function studyEncoders(
  sources: readonly string[],
  stage: Stage,
  options: TransformerOptions & { seed: number; progress: Progress },
): Promise<GeometryStudy> {
  const samples = [...stage.train, ...stage.queries];
  const cells = new Map<View, Measured>();
  const probes: Detector[] = [];
  const facts: Pick<GeometryResult, "grid" | "revisions"> = { grid: [], revisions: {} };
  for (const source of new Set(["lexical", ...sources])) {
    const embedded = await embedAll(source, samples, options);
    const { cells: grid, best } = await measureGrid(embedded, stage, options.progress);
    facts.grid.push(...grid);
    if (embedded.revision) facts.revisions[embedded.encoder] = embedded.revision;
    if (source !== "lexical") probes.push(await probeOf(best, stage));
    cells.set(await viewOfCell(best, stage), best);
  }
  const single = [...cells.keys()];
  const [lexical, ...neural] = single;
  const views = neural.length ? [...single, joinedView(lexical, bestOf(neural), stage)] : single;

  options.progress("Drawing the map", 0);
  const { train, queries } = cells.get(bestOf(single)) as Measured;
  const { readings } = bestOf(views);
  // A pair's sides lie together, so one of them stands for both.
  const exam = queries.flatMap((vector, at) =>
    at >= stage.examStart && at % 2 === 0 ? { vector, zone: readings[at].zone } : [],
  );
  const map = await mapOf(
    train.filter((_, at) => at % 2 === 0),
    exam,
    options.seed,
  );
  return { views, probes, result: { ...studyOfViews(views, stage).result, ...facts, map } };
}
