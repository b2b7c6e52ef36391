// OSV.dev's records of git repositories, without their ranges: https://github.com/timothee-chauvin/eyeballvul_data
import { z } from "zod";
import { cvesIn, cwesIn } from "../../../detectors/identifiers.js";
import { advisoryOf, day, list, saysRejected, text } from "../advisory.js";

/** Its `commits` have the flaw, so they are not read. */
export const eyeballvul = z
  .object({
    id: z.string(),
    published: day,
    details: text,
    severity: list(z.object({ score: z.string() })),
    repo_url: z.string(),
    cwes: list(z.string()),
  })
  .transform(({ id, published, details = "", severity, repo_url, cwes }) =>
    advisoryOf({
      cves: cvesIn(id),
      isRejected: saysRejected(details),
      published,
      description: details,
      cwe: cwesIn(cwes.join()),
      vectors: severity.map(({ score }) => score),
      affected: [{ repository: repo_url, isUnsure: true }],
    }),
  );
