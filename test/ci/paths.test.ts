import { join } from "node:path";
import { expect, test } from "vitest";
import { formatReport, merge, type ScanResult, scan, triage } from "../../src/index.js";
import { CALLER, TOOLS } from "../change/support.js";
import { branched } from "../support/changes.js";
import { folder } from "../support/files.js";
import { reportOf, resultAt } from "../support/sarif.js";

const service = (name: string) => ({ [`${name}/tools.py`]: TOOLS, [`${name}/views.py`]: CALLER });
const { directory } = branched({ README: "" }, { ...service("apps/shop"), ...service("apps/bank") });
const shop = join(directory, "apps/shop");
const saved = (text: string) => join(folder({ report: text }), "report");
const qualityOf = (result: ScanResult) => JSON.parse(formatReport(result, "gitlab"));

function placesIn(result: ScanResult): string[] {
  const text = formatReport(result, "sarif") + formatReport(result, "gitlab");
  return [...new Set([...text.matchAll(/"(?:uri|path)": "(.*)"/g)].map(([, path]) => path))].sort();
}

test.each([
  ["the root", () => scan(["apps/shop"], { cwd: directory })],
  ["a subfolder", () => scan([], { cwd: shop })],
  ["a subfolder, of a change", () => scan(["."], { cwd: shop, base: "main" })],
  ["a sibling", () => scan(["../shop"], { cwd: join(directory, "apps/bank") })],
  ["outside the repository", () => scan([shop], { cwd: folder() })],
  [
    "a subfolder, in shards",
    async () => merge([saved(formatReport(await scan([], { cwd: shop, shard: "1/1" }), "json"))]),
  ],
])("SARIF and GitLab paths start at the repository's root, in a scan from %s", async (_, run) => {
  expect(placesIn(await run())).toEqual(["apps/shop/tools.py", "apps/shop/views.py"]);
});

test("with no repository they start at the working directory, as they always do for a terminal", async () => {
  expect(placesIn(await scan([], { cwd: join(folder(service("shop")), "shop") }))).toEqual(["tools.py", "views.py"]);
  expect(formatReport(await scan([], { cwd: shop }), "text")).toContain("--> tools.py:3");
});

test("GitLab does not take the same flaw in two services for one", async () => {
  const [[first], [second]] = [
    qualityOf(await scan([], { cwd: shop })),
    qualityOf(await scan([], { cwd: join(directory, "apps/bank") })),
  ];
  expect(first.fingerprint).not.toBe(second.fingerprint);
});

test.each(["tools.py", "apps/shop/tools.py"])("triage of a subfolder finds %s", async (uri) => {
  const { results } = await triage([saved(JSON.stringify(reportOf([[uri, 3, "CWE-78"]])))], { root: shop });
  expect(results).toMatchObject([{ path: "tools.py", verdict: "likely" }]);
});

test("triage does not block on what its scanner has suppressed, or no longer finds", async () => {
  const states = [
    { suppressions: [{ kind: "inSource" }] },
    { baselineState: "absent" },
    { suppressions: [{ kind: "external", status: "rejected" }] },
    { suppressions: [] },
  ];
  const report = reportOf(states.map((state) => ({ ...resultAt(["tools.py", 3, "CWE-78"]), ...state })));
  const { results } = await triage([saved(JSON.stringify(report))], { root: shop });
  expect(results.map(({ verdict }) => verdict)).toEqual(["unjudged", "unjudged", "likely", "likely"]);
});
