// https://cyclonedx.org/docs/1.6/json/
import { posix } from "node:path";
import { applies, type Component } from "../detectors/components/component.js";
import type { ScanResult } from "../scan/result.js";
import { isUnder } from "../source/paths.js";
import { groupBy, unique } from "../system/collections.js";
import { version } from "../system/package.js";
import { count } from "../system/text.js";
import { unjudgedNotes } from "./abstention.js";
import { adviceOn, dataDate, describeVersion, recordUrl } from "./components/notes.js";
import { type CveEntry, componentsOf, entriesOf, placeOf } from "./components/selection.js";
import {
  groundsOf,
  type Justification,
  limitsOf,
  purlOf,
  rootedPlace,
  timestampOf,
  urnOf,
  type VexStatus,
  verdictOf,
} from "./components/vex.js";
import { plainJson } from "./plain.js";
import { uriPath } from "./uri.js";

const STATES: Record<VexStatus, string> = {
  affected: "exploitable",
  under_investigation: "in_triage",
  fixed: "resolved",
  not_affected: "not_affected",
};

// CycloneDX has its own list. The property kenscan:justification keeps the team's word.
const JUSTIFICATIONS: Record<Justification, string> = {
  component_not_present: "code_not_present",
  vulnerable_code_not_present: "code_not_present",
  vulnerable_code_not_in_execute_path: "code_not_reachable",
  vulnerable_code_cannot_be_controlled_by_adversary: "requires_environment",
  inline_mitigations_already_exist: "protected_by_mitigating_control",
};

function properties(values: Record<string, string | false | null | undefined>): { name: string; value: string }[] {
  return Object.entries(values).flatMap(([name, value]) => (value ? { name: `kenscan:${name}`, value } : []));
}

function refOf(component: Component, result: ScanResult): string {
  return `library:${uriPath(component.name)}:${uriPath(rootedPlace(placeOf(component, result), result))}`;
}

/** A method's confidence is required. Each says only what was seen, so it is 1, and no overall confidence is claimed. */
function identityOf({ name, version, functions, statedIn }: Component, result: ScanResult): object[] {
  const seen = (technique: string, value: string) => [{ technique, confidence: 1, value }];
  const recognised = functions ? seen("ast-fingerprint", `${count(functions, "function")} recognised`) : [];
  const stated = statedIn ? seen("source-code-analysis", `version stated in ${rootedPlace(statedIn, result)}`) : [];
  return [
    { field: "name", concludedValue: name, methods: [...recognised, ...stated] },
    ...(version ? [{ field: "version", concludedValue: version, methods: statedIn ? stated : recognised }] : []),
  ];
}

function componentOf(component: Component, result: ScanResult): object {
  const { name, version, between, directory, statedIn, path, upgradeTo } = component;
  return {
    type: "library",
    "bom-ref": refOf(component, result),
    name,
    version: version ?? undefined,
    purl: purlOf(component, result),
    evidence: {
      identity: identityOf(component, result),
      occurrences: unique([directory, statedIn ?? path]).map((place) => ({ location: rootedPlace(place, result) })),
    },
    properties: properties({
      directory: rootedPlace(directory, result),
      versions: !version && between && describeVersion(component),
      upgradeTo,
    }),
  };
}

function vulnerabilityOf(entry: CveEntry, result: ScanResult): object {
  const { component, cve } = entry;
  const { status, justification, reason } = verdictOf(cve);
  const [ref, url] = [refOf(component, result), recordUrl(cve.id)];
  return {
    "bom-ref": `${cve.id}:${ref}`,
    id: cve.id,
    source: url && { name: "CVE", url },
    ratings: [{ severity: cve.severity ?? "unknown", score: cve.score ?? undefined }],
    cwes: cve.cwe.flatMap((id) => (/^CWE-[1-9]\d*$/.test(id) ? Number(id.slice("CWE-".length)) : [])),
    recommendation: applies(cve) ? adviceOn(cve, component) : undefined,
    analysis: {
      state: STATES[status],
      justification: justification && JUSTIFICATIONS[justification],
      response: applies(cve) && cve.fixedIn ? ["update"] : undefined,
      detail: reason ?? groundsOf(entry, result),
    },
    affects: [{ ref }],
    properties: properties({
      status: cve.status,
      evidence: cve.evidence,
      fixedIn: cve.fixedIn,
      exploited: cve.exploited && "true",
      justification: reason && justification,
    }),
  };
}

/** A library of a few files may lie loose in a folder of others, so a folder counts as its own only under its name. */
function ownsFolder({ name, directory }: Component): boolean {
  return posix.basename(directory).toLowerCase().includes(name.toLowerCase().replace(/^lib/, ""));
}

/** A library inside another is its dependency. Nesting would say the same, but Trivy drops nested components. */
function dependenciesOf(components: readonly Component[], result: ScanResult): object[] {
  const innermostFirst = components.filter(ownsFolder).sort((a, b) => b.directory.length - a.directory.length);
  const byHost = groupBy(components, (inner) =>
    innermostFirst.find(({ directory }) => directory !== inner.directory && isUnder(inner.directory, directory)),
  );
  return [...byHost].flatMap(([host, inside]) =>
    host ? { ref: refOf(host, result), dependsOn: inside.map((inner) => refOf(inner, result)) } : [],
  );
}

/** A CycloneDX 1.6 document. An analysis holds for all that an entry affects, so each copy has its own entry for a CVE. */
export function formatCycloneDx(result: ScanResult): string {
  const components = componentsOf(result);
  const limits = limitsOf(result);
  const content = {
    version: 1,
    metadata: {
      timestamp: timestampOf(result),
      tools: { components: [{ type: "application", name: "kenscan", version }] },
      properties: properties({
        advisoriesAsOf: dataDate(result),
        limits: limits.join(" "),
        notJudgedByModel: unjudgedNotes(result.summary).join(" "),
      }),
    },
    components: components.map((component) => componentOf(component, result)),
    dependencies: dependenciesOf(components, result),
    // Only copies of the C libraries that the pack knows are here, so it is never "complete".
    compositions: [{ aggregate: limits.length ? "incomplete" : "unknown" }],
    vulnerabilities: entriesOf(components).map((entry) => vulnerabilityOf(entry, result)),
  };
  return plainJson({
    $schema: "http://cyclonedx.org/schema/bom-1.6.schema.json",
    bomFormat: "CycloneDX",
    specVersion: "1.6",
    serialNumber: urnOf(content),
    ...content,
  });
}
