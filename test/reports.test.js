import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { marked } from "marked";
import { beforeAll, expect, test } from "vitest";
import { formatReport, scan } from "../src/index.js";
import { hasBrowser, openPage } from "./support/browser.js";
import { branched, GUARDED, storedPack, UNGUARDED, UNSAFE_VIEW } from "./support/changes.js";
import { kenscan } from "./support/cli.js";
import { folder } from "./support/files.js";
import { FLAWED, FRAME_PAIR, packOf } from "./support/pairs.js";
import { complaints, hasPublicReports } from "./support/schemas.js";

const NAME = "my `src`/<img src=x> @someone [a](b) 100% é\x1b[2J.c";
let result;

beforeAll(async () => {
  const after = {
    [NAME]: FLAWED.replace("length);", "length); /* ``` </pre><script>alert(1)</script> @someone */"),
    "slot.c": UNGUARDED,
    "app.py": UNSAFE_VIEW,
    "quiet.c": `// kenscan-ignore: @someone <b>said</b> so\n${FLAWED}`,
    "deep.c": "(".repeat(50_000),
  };
  const pack = await packOf([FRAME_PAIR], { extend: "default" });
  result = await scan([], { cwd: branched({ "slot.c": GUARDED }, after).directory, base: "main", pack });
});

const crowded = (amount) => ({
  ...result,
  findings: Array.from({ length: amount }, (_, at) => ({
    ...result.findings[0],
    library: null,
    confidence: at === amount - 1 ? 1 : 0.9,
  })),
});

test.runIf(hasPublicReports)("SARIF and Code Quality reports fit their schemas", () => {
  expect(complaints("sarif-schema-2.1.0.json", JSON.parse(formatReport(result, "sarif")))).toEqual([]);
  const entries = JSON.parse(formatReport(result, "gitlab"));
  expect(entries.map((entry) => complaints("gitlab-code-quality.schema.json", entry))).toEqual([[], [], [], []]);
});

test("SARIF follows GitHub's rules, and opens no alert for a suppressed finding", () => {
  const [{ results, tool, invocations }] = JSON.parse(formatReport(result, "sarif")).runs;
  const uris = results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);
  expect(uris.map(decodeURIComponent).sort()).toEqual(["app.py", NAME, "slot.c"]);
  expect(uris.join("")).toMatch(/^[\w%./()-]+$/);
  for (const { ruleId, level, message, partialFingerprints } of results) {
    const rule = tool.driver.rules.find(({ id }) => id === ruleId);
    const score = ruleId === "injection/CWE-78" ? "9.5" : "8.0";
    expect(rule.properties["security-severity"]).toBe(level === "error" ? score : undefined);
    expect(message.text).toMatch(/Severity: \w+\. Confidence: .* Fix: /);
    expect(partialFingerprints.primaryLocationLineHash).toMatch(/^\w{16}:1$/);
  }
  expect(invocations[0].executionSuccessful).toBe(false);
});

test("an upload and a comment keep the surest findings, and count the rest", () => {
  const sarif = formatReport(crowded(25_010), "sarif");
  const [{ results, invocations }] = JSON.parse(sarif).runs;
  expect([results.length, results[0].properties.confidence]).toEqual([25_000, 1]);
  expect(JSON.stringify(invocations)).toContain("11 less important results");
  expect(gzipSync(sarif).length).toBeLessThan(10e6);

  const comment = formatReport(crowded(500), "markdown");
  expect(comment.length).toBeLessThanOrEqual(65_536);
  expect(/at least (\d+)%/.exec(comment)[1]).toBe("100");
  expect(comment.match(/^### /gm).length + Number(/No room for (\d+) more/.exec(comment)[1])).toBe(500);
});

test("in Markdown, users' text stays inside code", () => {
  const rendered = marked.parse(formatReport(result, "markdown"));
  expect(rendered).toContain("@someone");
  expect(rendered.replace(/<code.*?<\/code>/gs, "")).not.toMatch(/@someone|<img|<script|<b>|href="b"/);
});

test.each(["text", "json", "sarif", "markdown", "gitlab", "html", "baseline"])(
  "%s holds no terminal escape",
  (format) => {
    expect(formatReport(result, format)).not.toContain("\x1b");
  },
);

test("one run writes several formats", async () => {
  const [cwd, out] = [folder({ "a.c": FLAWED }), folder()];
  const outputs = ["sarif", "markdown", "gitlab", "html"].flatMap((name) => ["--output", `${name}=${join(out, name)}`]);
  const { status, stdout } = await kenscan(["scan", "--pack", storedPack, ...outputs], { cwd });
  expect([status, readdirSync(out).length]).toEqual([1, 4]);
  expect(stdout).toContain("1 finding");
});

test.runIf(hasBrowser)("the page filters, fetches nothing, and shows users' text as text", async () => {
  const { page, events } = await openPage(join(folder({ "a.html": formatReport(result, "html") }), "a.html"));
  expect([events, await page.locator("img, script").count()]).toEqual([[], 0]);
  expect(await page.locator("main").innerText()).toMatch(/<img src=x>.*Not judged\s+deep\.c/s);
  expect(await page.locator("details:visible").count()).toBe(3);
  await page.getByRole("checkbox", { name: "review" }).check();
  expect(await page.locator("details:visible").allInnerTexts()).toEqual([expect.stringContaining("slot.c")]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
});
