import { formatBaseline } from "../scan/filter/baseline.js";
import type { ScanResult } from "../scan/result.js";
import { formatStubs } from "./blind-spots.js";
import { formatCycloneDx } from "./cyclonedx.js";
import { formatGitlab } from "./gitlab.js";
import { formatMarkdown } from "./markdown.js";
import { formatOpenVex } from "./openvex.js";
import { plainJson } from "./plain.js";
import { formatSarif } from "./sarif.js";
import { formatScanPage } from "./scan-page.js";
import { formatText, type TextOptions } from "./text.js";

const FORMATTERS = {
  text: formatText,
  json: (result: ScanResult) => plainJson(result),
  sarif: formatSarif,
  markdown: (result: ScanResult) => formatMarkdown(result),
  gitlab: formatGitlab,
  html: formatScanPage,
  cyclonedx: formatCycloneDx,
  openvex: formatOpenVex,
  baseline: formatBaseline,
  stubs: formatStubs,
};

export type Format = keyof typeof FORMATTERS;
export const FORMATS = Object.keys(FORMATTERS) as Format[];

export function formatReport(result: ScanResult, format: Format, options: TextOptions = {}): string {
  return FORMATTERS[format](result, options);
}
