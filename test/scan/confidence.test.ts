import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fitConfidence } from "../../bench/ordinary/fit.js";
import { labelsOf } from "../../bench/ordinary/labels.js";
import { CONFIDENCE_FILE, cellOf, confidenceFrom } from "../../src/detectors/injection/ranking/confidence.js";
import { groupBy } from "../../src/system/collections.js";

const common = ["class xss", "trust remote", "sink modelled"];

test("the shipped confidence is what the fitting labels give", () => {
  expect(fitConfidence(labelsOf("fitting"))).toEqual(JSON.parse(readFileSync(CONFIDENCE_FILE, "utf8")));
});

test("no application is in both parts", () => {
  const fitted = new Set(labelsOf("fitting").map(({ repo }) => repo));
  expect(labelsOf("final").filter(({ repo }) => fitted.has(repo))).toEqual([]);
});

test("confidence is no higher than the share that was right, wherever there are labels enough to tell", () => {
  const cells = [...groupBy(labelsOf("fitting"), ({ signals }) => cellOf(signals)).values()];
  const full = cells.filter((flows) => flows.length >= 30);
  expect(full.length).toBeGreaterThan(1);
  for (const flows of full) {
    const highest = Math.max(...flows.map(({ signals }) => confidenceFrom(signals) ?? 0));
    expect(highest).toBeLessThanOrEqual(flows.filter(({ right }) => right).length / flows.length);
  }
});

test("a doubt, or an endpoint that exists to use the sink, lowers confidence", () => {
  const sure = confidenceFrom([...common, "sure"]) as number;
  expect(confidenceFrom([...common, "doubt unknown call"])).toBeLessThan(sure);
  expect(confidenceFrom([...common, "sure", "purpose, whole"])).toBeLessThan(sure);
});

test("confidence is null for a class or a doubt that hardly any labelled flow had", () => {
  expect(confidenceFrom(["class xxe", "trust remote", "sink modelled", "sure"])).toBeNull();
  expect(confidenceFrom([...common, "doubt guessed role"])).toBeNull();
});
