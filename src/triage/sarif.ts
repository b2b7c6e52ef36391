import { z } from "zod";
import { parseJson, validate } from "../system/json.js";
import { readText, wholeText } from "../system/lines.js";

// https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html

/** Scanners bend the schema. A part that is not as expected reads as absent, and stays in the log as it was. */
function lenient<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  return schema.optional().catch(undefined).optional();
}

/** From the gravest. */
export const LEVELS = ["error", "warning", "note", "none"] as const;

const [text, whole] = [
  lenient(z.string()),
  lenient(
    z.union([
      z.number().int().nonnegative(),
      z
        .string()
        .regex(/^\d{1,9}$/)
        .transform(Number),
    ]),
  ),
];
const words = lenient(z.object({ text, markdown: text }));
const artifactLocation = z.object({ uri: text, uriBaseId: text, index: whole });
const reference = z.object({ id: text, toolComponent: lenient(z.object({ name: text, index: whole })), index: whole });
const properties = lenient(
  z.object({
    tags: z.unknown().optional(),
    cwe: z.unknown().optional(),
    "security-severity": lenient(z.coerce.number()),
    precision: text,
  }),
);
const configuration = { level: lenient(z.enum(LEVELS)), rank: lenient(z.number()) };
const region = z.object({ startLine: whole, endLine: whole, charOffset: whole, byteOffset: whole, snippet: words });
const location = z.object({
  physicalLocation: lenient(z.object({ artifactLocation: lenient(artifactLocation), region: lenient(region) })),
});
const threadFlow = z.object({ locations: z.array(z.object({ location: lenient(location) })) });

const ruleSchema = z.object({
  id: text,
  name: text,
  shortDescription: words,
  messageStrings: lenient(z.record(z.string(), words)),
  relationships: lenient(z.array(z.object({ target: reference }))),
  defaultConfiguration: lenient(z.object(configuration)),
  properties,
});
const componentSchema = z.object({
  name: text,
  version: text,
  semanticVersion: text,
  rules: lenient(z.array(ruleSchema.catch({}))),
});

export const resultSchema = z
  .object({
    ruleId: text,
    ruleIndex: whole,
    rule: lenient(reference),
    kind: text,
    ...configuration,
    baselineState: text,
    suppressions: lenient(z.array(z.object({ status: text }))),
    message: lenient(z.object({ text, markdown: text, id: text, arguments: lenient(z.array(z.string())) })),
    locations: lenient(z.array(location)),
    relatedLocations: lenient(z.array(location)),
    codeFlows: lenient(z.array(z.object({ threadFlows: z.array(threadFlow) }))),
    taxa: lenient(z.array(reference)),
    properties,
  })
  .catch({});

export const runSchema = z.object({
  tool: lenient(z.object({ driver: lenient(componentSchema), extensions: lenient(z.array(componentSchema)) })),
  originalUriBaseIds: lenient(z.record(z.string(), artifactLocation)),
  artifacts: lenient(z.array(z.object({ location: lenient(artifactLocation) }))),
  invocations: lenient(z.array(z.object({ executionSuccessful: lenient(z.boolean()) }))),
});

const logSchema = z.object({
  version: z.literal("2.1.0", "expected SARIF 2.1.0"),
  runs: z.array(z.object({ results: z.array(z.object({})).nullish() })),
});

export type Run = z.infer<typeof runSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type Result = z.infer<typeof resultSchema>;
export type Location = z.infer<typeof location>;
export type Region = z.infer<typeof region>;
export type ArtifactLocation = z.infer<typeof artifactLocation>;

type Fields = Record<string, unknown>;

/** A SARIF file with every field that it had. */
export type SarifLog = Fields & { runs: (Fields & { results?: (Fields & { properties?: Fields })[] | null })[] };

export async function readSarif(path: string): Promise<SarifLog> {
  const log = parseJson(await wholeText(readText(path), path), path);
  validate(log, logSchema, path);
  return log as SarifLog;
}

/** One log with the runs of all. Where two have the same field, the first one's stays. */
export function joinLogs(logs: readonly SarifLog[]): SarifLog {
  const external = logs.flatMap((log) => log.inlineExternalProperties ?? []);
  return {
    ...Object.assign({}, logs[0], ...logs.toReversed()),
    ...(external.length > 0 && { inlineExternalProperties: external }),
    runs: logs.flatMap(({ runs }) => runs),
  };
}
