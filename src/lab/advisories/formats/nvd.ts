// https://csrc.nist.gov/schema/nvd/api/2.0/cve_api_json_2.0.schema
import { z } from "zod";
import { cvesIn, cwesIn } from "../../../detectors/identifiers.js";
import { advisoryOf, day, english, linked, list, references, saysRejected, text } from "../advisory.js";
import { configurations } from "./cpe.js";
import { affectedOfProduct, productSchema } from "./cve.js";

export const weaknesses = list(z.object({ description: list(z.object({ value: z.string() })) })).transform((all) =>
  cwesIn(all.flatMap(({ description }) => description.map(({ value }) => value)).join()),
);

const metrics = list(z.object({ type: text, cvssData: z.object({ vectorString: z.string() }) })).transform((all) =>
  all
    .toSorted((a, b) => Number(b.type === "Primary") - Number(a.type === "Primary"))
    .map(({ cvssData }) => cvssData.vectorString),
);

/** NVD knows a CNA by its address, such as security@example.org, where a CVE record has its short name. */
function providerOf(source = ""): string | undefined {
  return source === "security-advisories@github.com" ? "GitHub_M" : /@([^.]+)\./.exec(source)?.[1];
}

/** The CNA's own products, which are all that a record has until NVD analyses it. */
const affected = list(z.object({ source: text, affectedData: list(productSchema) })).transform((all) =>
  all.flatMap(({ source, affectedData }) => affectedData.flatMap((one) => affectedOfProduct(one, providerOf(source)))),
);

export const nvd = z
  .object({
    id: z.string(),
    published: day,
    lastModified: day,
    vulnStatus: text,
    cisaExploitAdd: text,
    descriptions: english,
    metrics: z
      .object({ cvssMetricV31: metrics, cvssMetricV30: metrics, cvssMetricV40: metrics, cvssMetricV2: metrics })
      .nullish(),
    weaknesses,
    configurations,
    affected,
    references,
  })
  .transform((record) =>
    advisoryOf({
      cves: cvesIn(record.id),
      isRejected: record.vulnStatus === "Rejected" || saysRejected(record.descriptions),
      exploited: Boolean(record.cisaExploitAdd),
      published: record.published,
      modified: record.lastModified,
      description: record.descriptions,
      cwe: record.weaknesses,
      vectors: Object.values(record.metrics ?? {}).flat(),
      affected: [...record.configurations, ...record.affected],
      ...linked(record.references),
    }),
  );
