// An entry of CISA's catalogue: https://www.cisa.gov/known-exploited-vulnerabilities-catalog
import { z } from "zod";
import { cvesIn, cwesIn } from "../../../detectors/identifiers.js";
import { advisoryOf, day, list } from "../advisory.js";

export const kev = z
  .object({ cveID: z.string(), dateAdded: day, cwes: list(z.string()) })
  .transform(({ cveID, dateAdded, cwes }) =>
    advisoryOf({ cves: cvesIn(cveID), exploited: true, modified: dateAdded, cwe: cwesIn(cwes.join()) }),
  );
