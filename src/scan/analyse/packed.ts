import { deserialize, serialize } from "node:v8";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { WebAnalysis } from "../../detectors/analysis.js";
import type { FileSummary } from "../../flow/summarise/summary.js";

// A scan holds the summaries of all its files, but uses those of one program at a time, and none where the flows are
// cached. As bytes they take less memory, and cross between threads quickly.

/** It halves their size, for a hundredth of a scan's time. */
const LIGHT_COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

export interface PackedAnalysis extends Omit<WebAnalysis, "summary"> {
  packedSummary: Uint8Array;
}

/** Takes the bytes that a file has already, if any, without reading its summary. */
export function packedSummaryOf(file: { summary: FileSummary; packedSummary?: Uint8Array }): Uint8Array {
  // The copy leaves behind the spare room of the compressor's buffer.
  return file.packedSummary ?? new Uint8Array(brotliCompressSync(serialize(file.summary), LIGHT_COMPRESSION));
}

export function summaryIn(packedSummary: Uint8Array): FileSummary {
  // Its arrays are views of these bytes, so again the spare room is left behind.
  return deserialize(new Uint8Array(brotliDecompressSync(packedSummary)));
}

export function packed({ summary, ...rest }: WebAnalysis): PackedAnalysis {
  return { ...rest, packedSummary: packedSummaryOf({ summary }) };
}

/** Its summary is read when it is asked for, and is kept only while something else holds it. */
export function unpacked(file: PackedAnalysis): WebAnalysis {
  let inUse: WeakRef<FileSummary> | undefined;
  return {
    ...file,
    get summary() {
      const held = inUse?.deref();
      if (held) return held;
      const summary = summaryIn(file.packedSummary);
      inUse = new WeakRef(summary);
      return summary;
    },
  };
}
