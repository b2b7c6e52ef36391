import { basename } from "node:path";
import { cvesIn, cwesIn } from "../../../detectors/identifiers.js";
import { unique } from "../../../system/collections.js";
import { type Advisory, advisoryOf } from "../advisory.js";

// "Fixes:" is not among them: that trailer names the commit that brought the flaw in.
const NAMES_THE_FIX =
  /^\W*(?:from|commit|fixed[- ](?:in|by)|upstream[- ](?:status|commit|patch)|origin|cherry[- ]picked from)\b.*/gim;

/** Reads a project's advisory or a distribution's patch that is named for a CVE, up to where its diff starts. */
export function advisoryOfNote(path: string, text: string): Advisory {
  const [head] = text.split(/^(?:diff -|--- |Index: )/m, 1);
  const commits = (head.match(NAMES_THE_FIX) ?? []).join("\n").match(/\b[0-9a-f]{9,40}\b/g) ?? [];
  return advisoryOf({
    cves: cvesIn(basename(path)),
    cwe: cwesIn(head),
    commits: unique(commits).map((id) => ({ id })),
  });
}
