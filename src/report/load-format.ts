import type { ScanResult } from "../scan/result.js";
import type { TextOptions } from "./text.js";

export type Formatter = (result: ScanResult, options: TextOptions) => string;

// A command loads only the formats that it writes. The library's `formatReport` is synchronous, and loads them all.
const LOADERS = {
  text: async () => (await import("./text.js")).formatText,
  json: async () => (await import("./plain.js")).plainJson,
  sarif: async () => (await import("./sarif.js")).formatSarif,
  markdown: async () => (await import("./markdown.js")).formatMarkdown,
  gitlab: async () => (await import("./gitlab.js")).formatGitlab,
  html: async () => (await import("./scan-page/page.js")).formatScanPage,
  cyclonedx: async () => (await import("./cyclonedx.js")).formatCycloneDx,
  openvex: async () => (await import("./openvex.js")).formatOpenVex,
  baseline: async () => (await import("../scan/filter/baseline.js")).formatBaseline,
  stubs: async () => (await import("./stubs.js")).formatStubs,
};

export type Format = keyof typeof LOADERS;
export const FORMATS = Object.keys(LOADERS) as Format[];

export async function loadAndFormat(result: ScanResult, format: Format, options: TextOptions): Promise<string> {
  const formatter: Formatter = await LOADERS[format]();
  return formatter(result, options);
}
