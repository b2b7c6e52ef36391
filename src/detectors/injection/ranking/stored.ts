import { readFileSync } from "node:fs";
import { z } from "zod";
import { once } from "../../../system/collections.js";
import { parseJson, validate } from "../../../system/json.js";
import { packagePath } from "../../../system/package.js";

export const RANKER_FILE = packagePath("learned/ranker.json");

const rankerSchema = z.object({
  bias: z.number(),
  /** The weight of the logarithm of the rule's rank. */
  slope: z.number(),
  /** By signal. */
  weights: z.record(z.string(), z.number()),
});
export type Ranker = z.infer<typeof rankerSchema>;

const calibrationSchema = z.object({
  /** How many labelled flows had each signal that needs evidence. */
  labelled: z.record(z.string(), z.number()),
  /** For equal steps of rank from 0 to 1: a lower bound on the share of such flows that are right. */
  bounds: z.array(z.number()).min(1),
});
export type Calibration = z.infer<typeof calibrationSchema>;

const fileSchema = z.object({ version: z.literal(1), ranker: rankerSchema, calibration: calibrationSchema });

export const shippedRanking = once(() =>
  validate(parseJson(readFileSync(RANKER_FILE, "utf8"), RANKER_FILE), fileSchema, RANKER_FILE),
);
