import cvss from "ae-cvss-calculator";
import { type CveSeverity, SEVERITIES } from "../../detectors/components/advisory.js";

/** A project's or a distribution's word for it. */
export function severityOfWord(word = ""): CveSeverity | null {
  const spelled = word.trim().toLowerCase().replace("moderate", "medium").replace("important", "high");
  return SEVERITIES.find((severity) => severity === spelled) ?? null;
}

const CALCULATORS = [
  // Version 3 comes first because most CVEs have it, so that scores compare.
  { form: /^CVSS:3\.1\//, Calculator: cvss.Cvss3P1 },
  { form: /^CVSS:3\.0\//, Calculator: cvss.Cvss3P0 },
  { form: /^CVSS:4\.0\//, Calculator: cvss.Cvss4P0 },
  { form: /^AV:.*\/Au:/, Calculator: cvss.Cvss2 },
];

/** The base score of the first sound vector of the best version, and its rating. */
export function scoreOf(vectors: readonly string[]): { score: number; severity: CveSeverity } | null {
  for (const { form, Calculator } of CALCULATORS) {
    for (const vector of vectors.filter((one) => form.test(one))) {
      const score = baseScore(Calculator, vector);
      if (!score) continue;
      // Version 2 has no "critical".
      const isCritical = score >= 9 && Calculator !== cvss.Cvss2;
      return { score, severity: isCritical ? "critical" : score >= 7 ? "high" : score >= 4 ? "medium" : "low" };
    }
  }
  return null;
}

function baseScore(Calculator: (typeof CALCULATORS)[number]["Calculator"], vector: string): number | undefined {
  try {
    const calculator = new Calculator(vector);
    return calculator.isBaseFullyDefined() ? calculator.calculateScores().base : undefined;
  } catch {
    return undefined;
  }
}
