// https://github.com/openvex/spec/blob/main/OPENVEX-SPEC.md
import type { ScanResult } from "../scan/result.js";
import { version } from "../system/package.js";
import { unjudgedNotes } from "./abstention.js";
import { adviceOn, dataDate, recordUrl, titleOf } from "./components/notes.js";
import { type CveEntry, componentsOf, entriesOf } from "./components/selection.js";
import { groundsOf, limitsOf, purlOf, rootedPlace, timestampOf, urnOf, verdictOf } from "./components/vex.js";
import { plainJson } from "./plain.js";

function statementOf(entry: CveEntry, result: ScanResult): object {
  const { component, cve } = entry;
  const { status, justification, reason } = verdictOf(cve);
  const purl = purlOf(component, result);
  const title = titleOf({ ...component, directory: rootedPlace(component.directory, result) });
  // Only `affected` may have an action statement.
  const advice = status === "under_investigation" ? ` ${adviceOn(cve, component)}` : "";
  return {
    vulnerability: { "@id": recordUrl(cve.id), name: cve.id },
    products: [{ "@id": purl, identifiers: { purl } }],
    status,
    status_notes: `${title}: ${groundsOf(entry, result)}${advice}`,
    justification,
    impact_statement: reason,
    action_statement: status === "affected" ? adviceOn(cve, component) : undefined,
  };
}

/** An OpenVEX 0.2.0 document, with a statement for each component and CVE. */
export function formatOpenVex(result: ScanResult): string {
  const content = {
    // The author must be a person or an organisation, which a scan cannot know. OpenVEX's own tools write this.
    author: "Unknown Author",
    timestamp: timestampOf(result),
    version: 1,
    tooling: [
      `kenscan ${version}, with advisories as of ${dataDate(result)}.`,
      ...limitsOf(result),
      ...unjudgedNotes(result.summary),
    ].join(" "),
    statements: entriesOf(componentsOf(result)).map((entry) => statementOf(entry, result)),
  };
  return plainJson({ "@context": "https://openvex.dev/ns/v0.2.0", "@id": urnOf(content), ...content });
}
