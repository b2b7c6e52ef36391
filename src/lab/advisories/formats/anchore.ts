// Anchore's CPE ranges for CVEs that NVD has not analysed: https://github.com/anchore/nvd-data-overrides
import { z } from "zod";
import { cvesIn } from "../../../detectors/identifiers.js";
import { advisoryOf, day, linked, list, saysRejected, text } from "../advisory.js";
import { configurations } from "./cpe.js";

export const anchore = z
  .object({
    _annotation: z.object({
      cve_id: z.string(),
      description: text,
      published: day,
      modified: day,
      references: list(z.string()),
    }),
    cve: z.object({ configurations }),
  })
  .transform(({ _annotation: { cve_id, description = "", published, modified, references }, cve }) =>
    advisoryOf({
      cves: cvesIn(cve_id),
      isRejected: saysRejected(description),
      published,
      modified,
      description,
      affected: cve.configurations,
      ...linked(references.map((url) => ({ url }))),
    }),
  );
