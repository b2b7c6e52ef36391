import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { audit, formatAuditPage } from "../src/index.js";
import { openSplit } from "../src/lab/dataset/split/store.js";
import { openingOf } from "../src/report/audit/sentences.js";
import { oracle, predictionsFile } from "./support/audits.js";
import { kenscan } from "./support/cli.js";
import { copyOf, folder, hasPublicPairs, jsonl, publicPairs, readJson, tinyModel } from "./support/files.js";
import { madeUpPairs, packOf, splitOf } from "./support/pairs.js";

const pairs = madeUpPairs(600, { projects: 40 });
const few = pairs.slice(0, 40);
const pairsFile = (some) => join(folder({ "pairs.jsonl": jsonl(some) }), "pairs.jsonl");
let split;
let groups;
beforeAll(async () => {
  split = await splitOf(pairs, { groupBy: "pair" });
  ({ groups } = await openSplit(split));
});

describe("on a split", () => {
  let results;
  let predictions;
  beforeAll(async () => {
    const trained = new Set(groups.train.map(({ project }) => project));
    predictions = predictionsFile(pairs, {
      homebody: (pair, side) => (trained.has(pair.project) ? oracle(pair, side) : 0.9),
    });
    results = await audit(split, { predictions, encoder: [tinyModel()] });
  });

  test("a detector that fails on new projects alone is found out, though its confidence tells nothing", () => {
    const { byGroup, views } = results.detectors.homebody;
    expect([byGroup["random-id"].accuracy, byGroup.project.accuracy, byGroup.project.patchFpr]).toEqual([1, 0.5, 1]);
    expect(views.lexical.errorRanking.distance.auroc).toBeGreaterThan(0.85);
    expect(views.lexical.errorRanking.confidence.auroc).toBe(0.5);
    expect(views.lexical.zones.familiar.accuracy).toBe(1);
    expect(views.lexical.zones.unfamiliar.accuracy).toBeLessThan(0.8);
    expect(views.lexical.errorRanking.distance.riskCoverage.at(-1).risk).toBeCloseTo(
      1 - results.detectors.homebody.accuracy,
    );
    expect(openingOf(results)[0]).toMatch(/^homebody can be trusted on familiar.*predicts its errors/);
  });

  test("abstaining by zone keeps its right answers", () => {
    const { accuracy, views } = results.detectors.homebody;
    const { abstention, zones } = views.lexical;
    expect(abstention[2]).toMatchObject({ zone: "familiar", samples: zones.familiar.samples, accuracy: 1 });
    expect(abstention[5].abstainedAccuracy).toBeCloseTo(zones.unfamiliar.accuracy, 10);
    expect(abstention[9]).toMatchObject({ coverage: 1, accuracy });
    expect(openingOf(results)[0]).toMatch(/Abstaining on unfamiliar code, as a scan does, keeps .*: a measurable gain/);
    const fewWithheld = structuredClone(results);
    fewWithheld.detectors.homebody.views[results.geometry.chosen].abstention[5].samples = abstention[9].samples - 10;
    expect(openingOf(fewWithheld)[0]).toMatch(/: no measurable gain/);
  });

  test("the grid has every layer, transformation and k, and the best on calibration data is chosen", () => {
    const { grid, views } = results.geometry;
    const neural = grid.filter(({ encoder }) => encoder === "roberta");
    expect(neural).toHaveLength((2 * 5 + 1) * (2 * 8 + 1));
    expect(neural.find(({ layer }) => layer === "0").test.mean).toBe(0.5);
    expect(views.roberta.calibration.mean).toBe(Math.max(...neural.map(({ calibration }) => calibration.mean)));
    expect(Object.keys(views)).toEqual(["lexical", "roberta", "joined"]);
    expect(Object.values(results.baselines["probe/roberta"].views).map(({ crossModel }) => crossModel)).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("the test groups have no say in the choice", async () => {
    const copy = copyOf(split);
    const scrambled = groups.project.map((pair, at) => ({ ...pair, vulnerable: `${groups.train[at].vulnerable} 1;` }));
    writeFileSync(join(copy, "project.jsonl"), jsonl(scrambled));
    const { geometry } = await audit(copy, { predictions });
    expect(geometry.views.lexical.test.project).toBeLessThan(results.geometry.views.lexical.test.project);
    const choice = ({ description, calibration, edges }) => [description, calibration, edges];
    expect(choice(geometry.views.lexical)).toEqual(choice(results.geometry.views.lexical));
  });

  test("the nearest tenth is divided by what training shares with it", () => {
    const { all, sameFix, unrelated } = results.detectors.homebody.views.lexical.nearBin;
    expect(sameFix.samples).toBeGreaterThan(0);
    expect(sameFix.samples + unrelated.samples).toBe(all.samples);
  });

  test("the same seed gives the same results and page", async () => {
    const again = await audit(split, { predictions, encoder: [tinyModel()] });
    expect([again, formatAuditPage(again)]).toEqual([results, formatAuditPage(results)]);
  });

  test("with no detector named, kenscan's own is fitted on train, and layout flips none of its verdicts", async () => {
    const { accuracy, stability, trainedOnExam } = (await audit(split)).detectors.kenscan;
    expect(accuracy).toBeGreaterThan(0.9);
    expect([stability.reformatted.flipped, stability.renamed.compared > 0, trainedOnExam]).toEqual([
      0,
      true,
      undefined,
    ]);
  });
});

describe("on a file of pairs", () => {
  test("missing answers are counted, never guessed", async () => {
    const predictions = predictionsFile([...few, { id: "stray" }], {
      flawsOnly: (_, side) => (side === "vulnerable" ? 1 : undefined),
      half: (pair, side) => (few.indexOf(pair) % 2 ? undefined : oracle(pair, side)),
    });
    const { detectors, notes } = await audit(pairsFile(few), { predictions });
    expect(detectors).toMatchObject({
      flawsOnly: { missing: 40, fnr: 0, patchFpr: NaN, pairExact: NaN },
      half: { missing: 40, accuracy: 1, pairExact: 1 },
    });
    expect(notes).toEqual([expect.stringMatching(/1 id that the data lacks, such as stray/)]);
  });

  test("an answer given both ways is missing, and one given twice counts once", async () => {
    const rows = ["patched,1", "patched,0", "patched,1", "vulnerable,1", "vulnerable,1"].map(
      (row) => `a,lib0,${row}\n`,
    );
    const predictions = join(folder({ "p.csv": `detector,id,side,prediction\n${rows.join("")}` }), "p.csv");
    expect(await audit(pairsFile(few.slice(0, 1)), { predictions })).toMatchObject({
      detectors: { a: { answered: 1, missing: 1 } },
      notes: [expect.stringMatching(/1 answer given both ways.*p.csv:3/)],
    });
  });

  test("a reference set that overlaps the exam is refused, or trimmed on request", async () => {
    const options = { predictions: predictionsFile(few, { oracle }), reference: pairsFile(pairs.slice(39, 200)) };
    await expect(audit(pairsFile(few.slice(0, 39)), options)).rejects.toThrow(/overlaps the exam: 1 pair/);
    const { data, geometry } = await audit(pairsFile(few.slice(0, 39)), { ...options, dropOverlap: true });
    expect([data.pairs.train + data.pairs.calibration, geometry.chosen]).toEqual([160, "lexical"]);
  });

  test("a pack gives distances only for pairs that it was not trained on, and passes no gate on its own", async () => {
    const pack = await packOf(pairs.slice(0, 100));
    expect((await audit(pairsFile(pairs.slice(100, 140)), { pack })).geometry.chosen).toBe("pack");
    const out = folder();
    const { status, stderr } = await kenscan([
      "audit",
      pairsFile(few),
      "--pack",
      pack,
      "--out",
      out,
      "--fail-under",
      "0.1",
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/trained on 40 pairs of the exam/)]);
    expect(readJson(out, "results.json")).toMatchObject({
      geometry: null,
      notes: [expect.stringMatching(/geometry is left out/)],
      detectors: { pack: { answered: 80 } },
    });
  });

  test.each([
    ["0.5", few, 0],
    ["pairExact=0.1", few, 1],
    ["0.5", few.slice(1), 3],
    ["60", few, 2],
  ])("--fail-under %s gives its status", async (floor, answered, status) => {
    const predictions = predictionsFile(answered, { alarmist: () => 1 });
    expect(
      (await kenscan(["audit", pairsFile(few), "--predictions", predictions, "--out", folder(), "--fail-under", floor]))
        .status,
    ).toBe(status);
  });

  test.each([
    ["a,lib0,left,1", /p.csv:2: side: /],
    ["a,lib0,patched,0.7", /p.csv:2: prediction: expected 1/],
    ["a,lib0,patched", /p.csv:2: wrong number of columns/],
    ["a,nobody,patched,1", /no id in .* is that of a test pair/],
  ])("the predictions %j are refused", async (rows, message) => {
    const predictions = join(folder({ "p.csv": `detector,id,side,prediction\n${rows}\n` }), "p.csv");
    await expect(audit(pairsFile(few), { predictions })).rejects.toThrow(message);
  });
});

test.runIf(hasPublicPairs)(
  "published verdicts on pairs that the default pack knows give plain metrics, and the reason",
  async () => {
    const { detectors, geometry, notes } = await audit(publicPairs, {
      predictions: join(publicPairs, "../llm-verdicts.csv"),
    });
    expect([Object.keys(detectors).length, geometry, notes.at(-1)]).toEqual([
      20,
      null,
      expect.stringMatching(/geometry is left out/),
    ]);
    expect(Object.values(detectors).filter(({ twinAgreement }) => twinAgreement.suspicious)).toEqual([]);
    expect(detectors["claude/basic"].accuracy).toBeCloseTo(0.505, 2);
  },
);
