import type { Transform } from "node:stream";
import { DecodeStream, decodeBuffer } from "encoding-sniffer";

// UTF-8 unless a byte order mark says otherwise.
const UTF8 = { transportLayerEncodingLabel: "utf-8" };

export function decodeText(bytes: Buffer): string {
  return decodeBuffer(bytes, UTF8);
}

export function decodingStream(): Transform {
  return new DecodeStream(UTF8);
}

/** For a part of a long text that outlives it. V8 would keep the whole text for the sake of the part. */
export function detached(part: string): string {
  return Buffer.from(part, "utf16le").toString("utf16le");
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export function lineBreaksIn(text: string): number {
  return text.split("\n").length - 1;
}

/** Orders by code unit, so that results do not depend on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** "2,048". */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 file", "2,048 files". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(amount)} ${amount === 1 ? singular : plural}`;
}

/** "2,048 empty, 3 identical", largest first. */
export function describeCounts(counts: Partial<Record<string, number>>): string {
  const entries = Object.entries(counts).filter((entry): entry is [string, number] => Boolean(entry[1]));
  return entries
    .sort(([, a], [, b]) => b - a)
    .map(([kind, amount]) => `${grouped(amount)} ${kind}`)
    .join(", ");
}

/** Only its line breaks, so that the lines after it keep their numbers. */
export function blanked(text: string): string {
  return text.replace(/[^\n]+/g, "");
}
