import { formatBaseline } from "../scan/filter/baseline.js";
import type { ScanResult } from "../scan/result.js";
import { formatCycloneDx } from "./cyclonedx.js";
import { formatGitlab } from "./gitlab.js";
import type { Format, Formatter } from "./load-format.js";
import { formatMarkdown } from "./markdown.js";
import { formatOpenVex } from "./openvex.js";
import { plainJson } from "./plain.js";
import { formatSarif } from "./sarif.js";
import { formatScanPage } from "./scan-page/page.js";
import { formatStubs } from "./stubs.js";
import { formatText, type TextOptions } from "./text.js";

export { FORMATS, type Format } from "./load-format.js";

const FORMATTERS: Record<Format, Formatter> = {
  text: formatText,
  json: plainJson,
  sarif: formatSarif,
  markdown: formatMarkdown,
  gitlab: formatGitlab,
  html: formatScanPage,
  cyclonedx: formatCycloneDx,
  openvex: formatOpenVex,
  baseline: formatBaseline,
  stubs: formatStubs,
};

export function formatReport(result: ScanResult, format: Format, options: TextOptions = {}): string {
  return FORMATTERS[format](result, options);
}
