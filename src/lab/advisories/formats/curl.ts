// docs/ of https://github.com/curl/curl-www
import type { Range } from "../../../detectors/components/advisory.js";
import { cvesIn, cwesIn } from "../../../detectors/identifiers.js";
import { type Advisory, type Affected, advisoryOf } from "../advisory.js";
import { severityOfWord } from "../severity.js";

function inCurl(range: Range): Affected[] {
  return [{ repository: "https://github.com/curl/curl", ranges: [range], statedBy: "curl" }];
}

/** vuln.pm lists the flaws, and novuln.pm the CVEs that the project has retracted or found to be none. */
export function advisoriesOfCurlList(text: string): Advisory[] {
  const isRejected = /^@novuln\b/m.test(text);
  return [...text.matchAll(/^\s*"(CVE-.*)",?\s*$/gm)].map(([, row]) => {
    const [, introduced, lastAffected, , id = "", date = "", , cwe = "", , , , , severity] = row.split("|");
    return advisoryOf({
      cves: cvesIn(id),
      isRejected,
      published: date.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3") || null,
      cwe: cwesIn(cwe),
      severity: severityOfWord(severity),
      affected: inCurl({ introduced, lastAffected }),
    });
  });
}

/** The versions on one CVE's page, which names the fixed one too. Empty for any other text. */
export function affectedOfCurlPage(text: string): Affected[] {
  const [, introduced] =
    /^- Affected versions: (?:from )?(?:lib)?curl (?:and libcurl |>= )?(\d[\d.]*)/m.exec(text) ?? [];
  const [, fixed] = /^- Not affected versions: .*>= (\d[\d.]*\d)/m.exec(text) ?? [];
  return introduced && fixed ? inCurl({ introduced, fixed }) : [];
}
