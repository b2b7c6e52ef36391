// NVD's feeds before 2.0: https://csrc.nist.gov/schema/nvd/feed/1.1/nvd_cve_feed_json_1.1.schema
import { z } from "zod";
import { cvesIn } from "../../../detectors/identifiers.js";
import { advisoryOf, day, english, linked, list, references, saysRejected, text } from "../advisory.js";
import { affectedOfConfigurations, boundsSchema } from "./cpe.js";
import { weaknesses } from "./nvd.js";

const leaf = z.object({
  negate: z.boolean().optional(),
  cpe_match: list(boundsSchema.extend({ cpe23Uri: z.string() })),
});

const configuration = leaf.extend({ operator: text, children: list(leaf) }).transform((node) => ({
  ...node,
  nodes: [node, ...node.children].map(({ negate, cpe_match }) => ({
    negate,
    cpeMatch: cpe_match.map((match) => ({ ...match, criteria: match.cpe23Uri })),
  })),
}));

const vector = z.object({ vectorString: z.string() });

export const nvdLegacy = z
  .object({
    cve: z.object({
      CVE_data_meta: z.object({ ID: z.string() }),
      problemtype: z.object({ problemtype_data: weaknesses }),
      references: z.object({ reference_data: references }),
      description: z.object({ description_data: english }),
    }),
    configurations: z.object({ nodes: list(configuration) }).optional(),
    impact: z
      .object({
        baseMetricV3: z.object({ cvssV3: vector }).optional(),
        baseMetricV2: z.object({ cvssV2: vector }).optional(),
      })
      .optional(),
    publishedDate: day,
    lastModifiedDate: day,
  })
  .transform(({ cve, configurations, impact, publishedDate, lastModifiedDate }) =>
    advisoryOf({
      cves: cvesIn(cve.CVE_data_meta.ID),
      isRejected: saysRejected(cve.description.description_data),
      published: publishedDate,
      modified: lastModifiedDate,
      description: cve.description.description_data,
      cwe: cve.problemtype.problemtype_data,
      vectors: [impact?.baseMetricV3?.cvssV3, impact?.baseMetricV2?.cvssV2].flatMap((one) => one?.vectorString ?? []),
      affected: affectedOfConfigurations(configurations?.nodes ?? []),
      ...linked(cve.references.reference_data),
    }),
  );
