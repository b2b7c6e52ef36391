/** A result at a line. Its rule is named after its CWE. */
export function resultAt([uri, startLine, ruleId, region]) {
  return {
    ruleId,
    message: { text: "Something is wrong." },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine, ...region } } }],
  };
}

/** A SARIF log. Each result is whole, or the arguments of `resultAt`. */
export function reportOf(given, run = {}) {
  const results = given.map((one) => (Array.isArray(one) ? resultAt(one) : one));
  const ids = [...new Set(results.flatMap(({ ruleId }) => ruleId ?? []))];
  const rules = ids.map((id) => ({ id, properties: { tags: [`external/cwe/${id.toLowerCase()}`] } }));
  return { version: "2.1.0", runs: [{ tool: { driver: { name: "Other", rules } }, results, ...run }] };
}
