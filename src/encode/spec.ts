import { z } from "zod";

/** What a pack records, so that a scan makes the same vectors as training did. */
export const encoderSpecSchema = z.object({ kind: z.literal("lexical") });

export type EncoderSpec = z.infer<typeof encoderSpecSchema>;

export function describeEncoder(spec: EncoderSpec): string {
  return spec.kind;
}
