// Which files a report may replace: one of kenscan's own reports, or another tool's in the same format.
import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { assertFileReplaceable, byJson, byText } from "../system/replaceable.js";
import { splitLines } from "../system/text.js";
import { MARKER } from "./markdown.js";
import { STUBS_LEAD } from "./stubs.js";

const kenscan = z.object({ name: z.literal("kenscan") });
const tool = z.object({ driver: kenscan });
const qualityEntry = z.object({ fingerprint: z.string(), description: z.string(), location: z.object({}) });

// Not CycloneDX or OpenVEX: another's may hold what people have decided, which no scan makes again.
const ANY_TOOLS: Record<string, z.ZodType | undefined> = {
  sarif: z.object({ version: z.string(), runs: z.array(z.object({ tool: z.object({}) })) }),
  gitlab: z.array(qualityEntry),
};

const ownJson = z.union([
  z.object({ complete: z.boolean(), blocked: z.boolean(), summary: z.object({ pack: z.object({}) }) }),
  z.object({ runs: z.tuple([z.object({ tool })]) }),
  z.array(qualityEntry.extend({ check_name: z.string().startsWith("kenscan/") })),
  z.object({ bomFormat: z.string(), metadata: z.object({ tools: z.object({ components: z.tuple([kenscan]) }) }) }),
  z.object({ tooling: z.string().startsWith("kenscan "), statements: z.array(z.unknown()) }),
]);
// A scan's result has the same two fields, and its findings.
const baseline = z.object({ version: z.number(), accepted: z.array(z.unknown()), findings: z.never().optional() });

/** The title of one of kenscan's pages, all of which open with the same lines. */
function titleOfPage(text: string): string | undefined {
  return /^<!doctype html>\r?\n(?:<.*>\r?\n){3}<meta http-equiv=.*\r?\n<title>(.*)<\/title>/.exec(text)?.[1];
}

function isOwnText(text: string): boolean {
  const lastLine = stripVTControlCharacters(text.trimEnd().split("\n").at(-1) as string);
  return (
    text.startsWith(MARKER) ||
    text.startsWith("## kenscan triage of ") ||
    /^kenscan(?:: | triage$)/.test(titleOfPage(text) ?? "") ||
    /^Pack .+ of \d{4}-\d\d-\d\d(?:\.$|: [\d,]+ CVEs?, encoder )/.test(lastLine)
  );
}

/** Stubs in which nobody has uncommented or written a row. */
function isBlankStubs(text: string): boolean {
  const isBlank = (line: string) => /^(?:#|---$|(?:version|language|library): |$)/.test(line);
  return text.startsWith(STUBS_LEAD) && splitLines(text).every(isBlank);
}

/** A baseline records decisions that a scan cannot make again, so only a baseline replaces one. */
export function assertReportReplaceable(path: string, format: string): Promise<void> {
  if (format === "baseline") return assertFileReplaceable(path, "a baseline", byJson(baseline));
  if (format === "stubs") return assertFileReplaceable(path, "a file of blank stubs", byText(isBlankStubs));
  const json = ANY_TOOLS[format]?.or(ownJson) ?? ownJson;
  const isReport = byText((text) => isOwnText(text) || json.safeParse(JSON.parse(text)).success);
  return assertFileReplaceable(path, ANY_TOOLS[format] ? `a ${format} report` : "a report of kenscan's", isReport);
}

/** For the two files of an audit. The rest of their folder is left alone. */
async function assertPairReplaceable(results: string, schema: z.ZodType, page: string, title: string): Promise<void> {
  await assertFileReplaceable(results, "an audit's", byJson(schema));
  const isOwnPage = byText((text) => titleOfPage(text)?.startsWith(title) ?? false);
  await assertFileReplaceable(page, "an audit's", isOwnPage);
}

export function assertAuditReplaceable(results: string, page: string): Promise<void> {
  const audit = z.object({ data: z.object({ pairs: z.object({}) }), detectors: z.object({}), baselines: z.object({}) });
  return assertPairReplaceable(results, audit, page, "Audit on ");
}

export function assertScannerAuditReplaceable(results: string, page: string): Promise<void> {
  const audit = z.object({ list: z.object({ part: z.string() }), scanners: z.object({}), cves: z.array(z.unknown()) });
  return assertPairReplaceable(results, audit, page, "Scanners on ");
}
