// They stand apart from the formats' code, which a command loads only once it has a result.
export const TRIAGE_FORMATS = ["text", "json", "sarif", "markdown", "html"] as const;
export type TriageFormat = (typeof TRIAGE_FORMATS)[number];
