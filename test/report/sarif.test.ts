import { beforeAll, expect, test } from "vitest";
import { formatReport, type ScanResult } from "../../src/index.js";
import { SHOP, scanned } from "./support.js";

let shop: ScanResult;
beforeAll(async () => {
  shop = await scanned(SHOP);
});
const run = () => JSON.parse(formatReport(shop, "sarif")).runs[0];

test("each rule says what the flaw is and how to fix it, and those of findings how severe it is", () => {
  const { rules } = run().tool.driver;
  const severities = Object.fromEntries(rules.map(({ id, properties }) => [id, properties["security-severity"]]));
  expect(severities).toEqual({
    "injection/CWE-78": "9.5",
    "injection/CWE-89": "8.0",
    "injection/CWE-601": "6.0",
    "review/injection/CWE-79": undefined,
  });
  for (const { id, help, helpUri } of rules) {
    expect(help.markdown).toMatch(/Whoever controls.*To fix it.*\n- In (Python|JavaScript): .*`/s);
    expect(help.text).not.toContain("`");
    expect(helpUri).toBe(`https://cwe.mitre.org/data/definitions/${id.split("-")[1]}.html`);
  }
});

test("a code flow has every step with its code, and a message the item's own fix", () => {
  const { codeFlows, message } = run().results.find(({ ruleId }) => ruleId === "injection/CWE-89");
  const steps = codeFlows[0].threadFlows[0].locations.map(({ location: { physicalLocation, message } }) => [
    `${physicalLocation.artifactLocation.uri}:${physicalLocation.region.startLine}`,
    message.text,
  ]);
  // SARIF gives brackets and braces a meaning, so those of the code are escaped.
  expect(steps).toEqual([
    ["web/views.py:9", 'source: customer = request.args\\["customer"\\]'],
    ["web/views.py:10", "passed: find(customer)"],
    ["store/orders.py:3", expect.stringContaining("'{{customer}}'")],
    ["store/orders.py:4", 'sink: sqlite3.connect("shop.db").execute(query)'],
  ]);
  expect(message.text).toMatch(/Severity: high\. Confidence: moderate .* Fix: pass values .* How: `cursor\.execute/);
});
