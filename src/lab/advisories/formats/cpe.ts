import { z } from "zod";
import { type Affected, list, text } from "../advisory.js";

/** A product for any other platform is a binding or a port, such as Ruby's zlib. */
const NATIVE = /^(?:[*-]|windows|linux|linux_kernel|macos|mac_os_x|android|iphone_os|unix|c|c\+\+|)$/;

/** Reads a name in CPE 2.3, or in 2.2 as CVE records may have it. https://csrc.nist.gov/pubs/ir/7695/final */
export function readCpe(cpe: string): { product: string; version?: string; isNative: boolean } | null {
  const [, body] = /^cpe:(?:2\.3:|\/)[aoh]:(.*)/i.exec(cpe) ?? [];
  const fields = body?.split(/(?<!\\):/).map((field) => field.replaceAll("\\", "").toLowerCase()) ?? [];
  const [vendor, name, version = "*", update = "", , , , platform = "*"] = fields;
  if (!name) return null;
  const suffix = /^(?:alpha|beta|pre|rc|dev)\d*$/.test(update) ? `-${update}` : /^p\d+$/.test(update) ? update : "";
  return {
    product: `${vendor}:${name}`,
    version: /^[*-]?$/.test(version) ? undefined : version + suffix,
    isNative: NATIVE.test(platform),
  };
}

export const boundsSchema = z.object({
  vulnerable: z.boolean().default(true),
  versionStartIncluding: text,
  versionStartExcluding: text,
  versionEndIncluding: text,
  versionEndExcluding: text,
});

const matchSchema = boundsSchema.extend({ criteria: z.string() });

const configurationSchema = z.object({
  operator: text,
  negate: z.boolean().optional(),
  nodes: list(z.object({ negate: z.boolean().optional(), cpeMatch: list(matchSchema) })),
});

function affectedOfMatch(match: z.infer<typeof matchSchema>): Affected[] {
  const cpe = readCpe(match.criteria);
  if (!cpe || !match.vulnerable) return [];
  const product = cpe.isNative ? cpe.product : `${cpe.product}:binding`;
  // A range cannot leave out its start. One version too many is the safe side.
  const introduced = match.versionStartIncluding ?? match.versionStartExcluding;
  const range = { introduced, fixed: match.versionEndExcluding, lastAffected: match.versionEndIncluding };
  if (Object.values(range).some(Boolean)) return [{ product, ranges: [range] }];
  return [{ product, versions: cpe.version ? [cpe.version] : [] }];
}

export function affectedOfConfigurations(configurations: z.infer<typeof configurationSchema>[]): Affected[] {
  return configurations.flatMap(({ operator, negate, nodes }) => {
    const sides = nodes.map((node) => (negate || node.negate ? [] : node.cpeMatch.flatMap(affectedOfMatch)));
    // In "this, running on or with that", both are at times marked as vulnerable.
    const isUnsure = operator === "AND" && sides.filter((side) => side.length).length > 1;
    return sides.flat().map((affected) => ({ ...affected, isUnsure }));
  });
}

/** NVD's `configurations`, which are CVE JSON 5's `cpeApplicability`. */
export const configurations = list(configurationSchema).transform(affectedOfConfigurations);
