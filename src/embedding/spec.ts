import { basename } from "node:path";
import { z } from "zod";

const transformerSchema = z.object({
  kind: z.literal("transformer"),
  /** A hub id, or the full path of a folder. */
  model: z.string(),
  /** The commit on the hub. Null for a folder. */
  revision: z.string().nullable(),
  /** Of model.safetensors. */
  sha256: z.string(),
  layer: z.number().int().nonnegative(),
  pooling: z.enum(["first", "mean"]),
  precision: z.enum(["fp32", "int8"]),
});

/** What a pack records, so that a scan makes the same vectors as training did. */
export const encoderSpecSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("lexical") }),
  transformerSchema,
]);

export type EncoderSpec = z.infer<typeof encoderSpecSchema>;
export type TransformerSpec = z.infer<typeof transformerSchema>;

/** A hub id, or the name of a folder without the path to it. */
export function describeModel({ model, revision }: Pick<TransformerSpec, "model" | "revision">): string {
  return revision ? model : basename(model);
}

export function describeEncoder(spec: EncoderSpec): string {
  if (spec.kind === "lexical") return spec.kind;
  return `${describeModel(spec)}, layer ${spec.layer}${spec.pooling === "mean" ? ", mean" : ""}, ${spec.precision}`;
}
