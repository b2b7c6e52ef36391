import type { Encoder } from "./encoder.js";
import { lexicalEncoder } from "./lexical.js";
import type { EncoderSpec } from "./spec.js";

export async function openEncoder(_spec: EncoderSpec): Promise<Encoder> {
  return lexicalEncoder;
}
