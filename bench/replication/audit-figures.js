// The figures that the paper reports, read from an audit's results. One that the audit lacks is undefined.
import { SHIFTED } from "../../dist/lab/dataset/split/groups.js";

const each = (keys, name, figure) => Object.fromEntries(keys.map((key) => [`${name} ${key}`, figure(key)]));

/** The audit was given one encoder, beside the lexical one that it always has. */
function encoderOf({ geometry }) {
  return geometry.grid.find(({ encoder }) => encoder !== "lexical").encoder;
}

/** How well distance tells shifted code from familiar code. "Best" is chosen on calibration data. */
export function gridFigures(results) {
  const { grid, views, chosen } = results.geometry;
  const encoder = encoderOf(results);
  const best = (wanted) =>
    grid
      .filter((cell) => Object.entries({ encoder, ...wanted }).every(([key, value]) => cell[key] === value))
      .filter(({ k }) => k !== null || wanted.k === null)
      .sort((a, b) => b.calibration.mean - a.calibration.mean)[0]?.test;
  const atLayer = (layer, k = 1) => best({ layer: String(layer), whitened: true, k });
  const { byGroup } = views[encoder];
  return {
    ...each(["mean", ...SHIFTED], "Layer 3, whitened, k = 1:", (group) => atLayer(3)?.[group]),
    "Layer 3, raw": best({ layer: "3", whitened: false, k: 1 })?.mean,
    ...each([10, 100], "Layer 3, k =", (k) => atLayer(3, k)?.mean),
    ...each([0, 1, 6, 9, 12], "Layer", (layer) => atLayer(layer)?.mean),
    "Best whitened": best({ whitened: true }).mean,
    "Best raw": best({ whitened: false }).mean,
    "Best Mahalanobis": best({ k: null }).mean,
    "Lexical, k = 1": best({ encoder: "lexical", whitened: true, k: 1 }).mean,
    Joined: views.joined.test.mean,
    "The view that did best on calibration data": views[chosen].test.mean,
    ...each(Object.keys(byGroup), "Centroid margin,", (group) => byGroup[group].centroidMargin),
  };
}

/** The audited detector, and how the distances of one view go with its errors. */
export function detectorFigures(results, view = encoderOf(results)) {
  const [detector] = Object.values(results.detectors);
  const { accuracy, f1, patchFpr, byGroup, stability = {} } = detector;
  const { errorRanking, bins, zones, nearBin, falseAlarms } = detector.views[view];
  const spread = results.geometry.views[view];
  return {
    Accuracy: accuracy,
    F1: f1,
    "Patch false-positive rate": patchFpr,
    ...each(
      Object.keys(results.baselines).filter(isShortcut),
      "Accuracy of",
      (name) => results.baselines[name].accuracy,
    ),
    ...each(Object.keys(byGroup), "Accuracy,", (group) => byGroup[group].accuracy),
    ...each(Object.keys(byGroup), "Pair-exact,", (group) => byGroup[group].pairExact),
    "AUROC of its distance for shifted code": spread.test.mean,
    ...each(Object.keys(errorRanking), "Error-ranking AUROC,", (name) => errorRanking[name].auroc),
    "Accuracy in the nearest tenth": bins[0].accuracy,
    "Accuracy in the farthest tenth": bins.at(-1).accuracy,
    ...each(["familiar", "unfamiliar"], "Accuracy in the zone", (zone) => zones[zone].accuracy),
    "Nearest tenth: share whose fix is in training": nearBin.sameFix.samples / nearBin.all.samples,
    "Nearest tenth: accuracy on unrelated code": nearBin.unrelated.accuracy,
    "AUROC of the class margin for false alarms": falseAlarms.classMargin.auroc,
    "Centroid margin on new projects": spread.byGroup.project?.centroidMargin,
    ...each(Object.keys(stability), "Verdicts that flip when", (change) => stability[change].rate),
  };
}

function isShortcut(name) {
  return name.startsWith("shortcut/");
}
