// Results with made-up components, for the tests of reports.
import { STATUS_BY_EVIDENCE } from "../../src/detectors/components/status.js";
import type { Component, ComponentCve, CveEvidence } from "../../src/index.js";

export const DATA = { date: "2026-11-30", count: 150, cves: 4_000 };

export function cveOf(number: number, evidence: CveEvidence, more: Partial<ComponentCve> = {}): ComponentCve {
  return {
    id: `CVE-2020-${1000 + number}`,
    status: STATUS_BY_EVIDENCE[evidence],
    evidence,
    fixedIn: "1.3",
    severity: "medium",
    score: 5.3,
    cwe: ["CWE-787"],
    exploited: false,
    places: [],
    ...more,
  };
}

export function componentOf(name: string, version: string | null, more: Partial<Component> = {}): Component {
  const { directory = `vendor/${name}` } = more;
  return {
    name,
    directory,
    version,
    purl: `pkg:generic/${name}${version ? `@${version}` : ""}`,
    path: `${directory}/main.c`,
    statedIn: version && `${directory}/version.h`,
    functions: 40,
    upgradeTo: null,
    cves: [],
    ...more,
  };
}

const PLACES = [{ path: "vendor/frame/read.c", line: 12, function: "read_frame" }];

/** One CVE for each kind of evidence, and two that the team has marked. */
export const FRAME = componentOf("frame", "1.2", {
  upgradeTo: "1.4",
  cves: [
    cveOf(1, "lacks-fix", { severity: "high", score: 7.5, places: PLACES }),
    cveOf(2, "in-range", { severity: "critical", score: 9.8, fixedIn: "1.4" }),
    cveOf(3, "in-range", { exploited: true }),
    cveOf(4, "no-range", { severity: null, score: null, fixedIn: null, cwe: ["NVD-CWE-noinfo"] }),
    cveOf(5, "has-fix", { places: PLACES }),
    cveOf(6, "later-version", { fixedIn: "1.1" }),
    cveOf(7, "earlier-version"),
    cveOf(8, "files-left-out"),
    cveOf(9, "in-range", {
      exploited: true,
      notApplicable: { reason: "We never decode.", justification: "vulnerable_code_not_in_execute_path" },
    }),
    cveOf(10, "lacks-fix", { places: PLACES, notApplicable: { reason: "Only our own files are read." } }),
  ],
});

export const UNSURE = componentOf("pack", null, {
  directory: "vendor/frame/pack",
  between: ["1.0", "1.4"],
  upgradeTo: "1.3",
  cves: [cveOf(11, "unsure-version", { severity: "low", score: 3 }), cveOf(12, "earlier-version")],
});

export const QUIET = componentOf("tiny", null);

/** Old libraries, each with 200 CVEs of which 50 apply. The last has the worst. */
export function crowd(amount: number): Component[] {
  return Array.from({ length: amount }, (_, at) =>
    componentOf(`old${at}`, "1.0", {
      upgradeTo: "1.3",
      cves: Array.from({ length: 200 }, (_, number) =>
        cveOf(200 * at + number, number < 50 ? "in-range" : "later-version", {
          exploited: at === amount - 1 && number === 49,
        }),
      ),
    }),
  );
}
