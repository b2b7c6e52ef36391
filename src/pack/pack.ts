import { z } from "zod";
import type { Classifier } from "../detectors/classifier/linear.js";
import { TASKS } from "../detectors/classifier/record.js";
import type { Libraries } from "../detectors/components/libraries.js";
import { type Tally, tallySchema } from "../detectors/confidence.js";
import type { InjectionModel } from "../detectors/injection/model.js";
import type { Signature } from "../detectors/known-fix/signatures.js";
import type { Precedent } from "../detectors/precedent.js";
import type { GeometryModel } from "../embedding/geometry/geometry.js";
import type { EncoderSpec } from "../embedding/spec.js";

export const cardSchema = z.looseObject({
  name: z.string(),
  date: z.string(),
  /** "lexical", or the model and layer. */
  encoder: z.string(),
  data: z.looseObject({ pairs: z.number(), cves: z.number(), projects: z.number() }),
  injection: z.looseObject({ pairs: z.number() }).optional(),
  libraries: z.looseObject({ date: z.string(), count: z.number(), cves: z.number() }).optional(),
  classifiers: z.looseObject({}).optional(),
});

/** A fine-tuned model that a pack names, and how often its flags were right. Its weights stay in `folder`. */
export const tunedSchema = z.object({
  task: z.enum(TASKS),
  folder: z.string(),
  sha256: z.string(),
  calibration: z.array(tallySchema),
});

/** What a pack was made from, and how it did on its calibration data. Written for people as well. */
export type Card = z.infer<typeof cardSchema>;

/** Everything that a scan knows. `signatures` runs in parallel with `precedents`. */
export interface Pack {
  card: Card;
  encoder: EncoderSpec;
  precedents: Precedent[];
  signatures: Signature[];
  geometry: GeometryModel;
  classifier: Classifier;
  calibration: Tally[];
  /** Absent from a pack that was trained on C and C++ alone. */
  injection?: InjectionModel;
  /** Absent from a pack of version 1, and from one that `train` made: `librariesIn` then gives the default pack's. */
  libraries?: Libraries;
  tuned?: z.infer<typeof tunedSchema>[];
}
