import type { Span } from "../source/unit.js";
import { decodeText, splitLines } from "../system/text.js";
import type { Region } from "./sarif.js";

/** Scanners differ in how they quote spaces and letters outside ASCII. */
function skeleton(text: string): string {
  return text.replace(/\W+/g, "");
}

/** The lines that a region means, or why they cannot be trusted. A report may be older than the code. */
export function spanOf(region: Region, lines: readonly string[], bytes: () => Buffer): Span | string {
  const { charOffset, byteOffset, snippet } = region;
  const before =
    charOffset === undefined
      ? byteOffset !== undefined && (() => decodeText(bytes().subarray(0, byteOffset)))
      : () => decodeText(bytes()).slice(0, charOffset);
  const startLine = region.startLine || (before && splitLines(before()).length);
  if (!startLine) return "it names no line";
  const span = { startLine, endLine: Math.max(startLine, region.endLine ?? 0) };
  const [here, quoted] = [lines.slice(startLine - 1, span.endLine).join(""), snippet?.text ?? ""].map(skeleton);
  // Semgrep writes this where it withholds the snippet.
  const isSame = here.includes(quoted) || (here && quoted.includes(here)) || snippet?.text === "requires login";
  return startLine <= lines.length && isSame ? span : "the code at its line is not the code that it was reported on";
}
