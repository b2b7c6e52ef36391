import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Spec, Validation } from "@cyclonedx/cyclonedx-library";
import { marked } from "marked";
import { PackageURL } from "packageurl-js";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { outputsOf } from "../../src/cli/outputs.js";
import { type Component, type CveAnswer, formatReport, type ScanResult, scan } from "../../src/index.js";
import { FORMATS, type Format } from "../../src/report/formats.js";
import { hasBrowser, openPage } from "../support/browser.js";
import { storedPack } from "../support/changes.js";
import { kenscan } from "../support/cli.js";
import { folder } from "../support/files.js";
import { FLAWED } from "../support/pairs.js";
import { complaints, hasPublicReports } from "../support/schemas.js";
import { componentOf, crowd, cveOf, DATA, FRAME, QUIET, UNSURE } from "./results.js";

const PROSE = ["text", "markdown", "html"] as const;
const CHANGE = {
  description: "the index",
  hunksOnly: false,
  submodules: [],
  unread: 0,
  newSuppressions: [],
  refused: false,
};
const UNIT = { path: "a.c", startLine: 1, endLine: 2, function: "f", score: 0, suspicion: 0, distance: 0 };

/** Of a tree with one finding. */
let flawed: ScanResult;
beforeAll(async () => {
  flawed = await scan([], { cwd: folder({ "a.c": FLAWED }), pack: storedPack });
});
afterEach(() => vi.unstubAllEnvs());

function resultOf(components: Component[], more: Partial<ScanResult> = {}): ScanResult {
  const summary = { ...flawed.summary, libraries: DATA };
  return { ...flawed, blocked: false, findings: [], components, summary, ...more };
}

const usual = (more: Partial<ScanResult> = {}) => resultOf([QUIET, UNSURE, FRAME], more);
const parsed = (result: ScanResult, format: Format) => JSON.parse(formatReport(result, format));
const numbersIn = (text: string) => [...new Set(text.match(/(?<=CVE-2020-)\d+/g))].map((id) => Number(id) - 1000);
const withoutTags = (page: string) => page.replace(/<style>.*?<\/style>|<[^>]+>/gs, "");

describe("for people", () => {
  test("after its first steps, the text has a line for each library, the worst first", () => {
    expect(
      formatReport(usual({ findings: flawed.findings }), "text")
        .split("\n\n")[1]
        .split("\n"),
    ).toEqual([
      "3 copied libraries, by advisories as of 2026-11-30:",
      "  frame 1.2 in vendor/frame: 4 CVEs apply (1 critical, 1 high, 1 medium, 1 unrated); 1 known to be exploited; 1.4 fixes all but 1 with no known fix.",
      "  pack between 1.0 and 1.4 in vendor/frame/pack: 1 CVE applies (1 low); 1.3 fixes it.",
      "  tiny of unknown version in vendor/tiny: no known CVE as of 2026-11-30.",
    ]);
  });

  test.each(PROSE)("%s lists what applies, worst first, then marks and backports", (format) => {
    const report = withoutTags(formatReport(usual(), format));
    // A page has room for the rest.
    expect(numbersIn(report)).toEqual(
      format === "html" ? [3, 2, 1, 4, 9, 10, 5, 6, 7, 8, 11, 12] : [3, 2, 1, 4, 9, 10, 5, 11],
    );
    expect(report).toMatch(/CVE-2020-1003 *medium 5.3 *affected *1.3 *in range; exploited/);
    expect(report).toMatch(/CVE-2020-1009 *medium 5.3 *marked *1.3 *We never decode\.(?!;)/);
    expect(report).toMatch(/CVE-2020-1005 *medium 5.3 *patched *1.3 *backported/);
    expect(report).toMatch(/no known CVE as of\W+2026-11-30/);
    expect(report).toMatch(/1 patched, \d absent/);
    expect(report).toContain("0 findings, 0 to review, 4 CVEs by version");
  });

  test.each(["text", "markdown"] as const)("%s lists every CVE with --all", (format) => {
    expect(numbersIn(formatReport(usual({ units: [{ ...UNIT, zone: "familiar" }] }), format))).toHaveLength(12);
  });

  test("a fix that the version has anyway is no backport, and a mark on it is moot", () => {
    const cves = [cveOf(1, "has-fix", { fixedIn: "1.2", notApplicable: { reason: "Old." } })];
    const text = formatReport(resultOf([componentOf("frame", "1.2", { cves })]), "text");
    expect(text).toContain("frame 1.2 in vendor/frame: no known CVE applies as of 2026-11-30.");
    expect(text).toContain("frame 1.2 in vendor/frame\n  Not listed: 1 patched; --all lists them.");
    expect(text).not.toMatch(/backported|marked/);
  });

  test.each([
    [["1.0", null], "1.0 or later"],
    [[null, "1.4"], "1.4 or earlier"],
    [[null, null], "of unknown version"],
  ] as const)("the versions %j read as %s", ([oldest, newest], words) => {
    const result = resultOf([componentOf("pack", null, { between: [oldest, newest] })]);
    expect(formatReport(result, "text")).toContain(`pack ${words} in vendor/pack`);
  });

  test("a marked finding is not said to be suppressed in the source", () => {
    const item = { ...flawed.findings[0], reason: "Why", path: "vendor/frame/read.c" };
    const suppressed = [
      { ...item, cve: ["CVE-2020-1010"] },
      { ...item, cve: ["CVE-2020-1001"] },
    ];
    const text = formatReport(usual({ suppressed }), "text");
    expect(text).toContain("Not shown: 1 suppressed in the source, 1 marked as not applying.");
  });

  test("in a terminal the lines are broken between words", () => {
    const libraries = (columns?: number) => formatReport(usual(), "text", { columns }).split("0 findings")[0];
    expect(
      Math.max(
        ...libraries(80)
          .split("\n")
          .map(({ length }) => length),
      ),
    ).toBeLessThanOrEqual(80);
    expect(libraries(80).split(/\s+/)).toEqual(libraries().split(/\s+/));
  });

  test("a comment keeps every library, the worst CVEs and the findings, and counts the rest", () => {
    const findings = Array.from({ length: 20 }, () => ({ ...flawed.findings[0], library: null }));
    const comment = formatReport(resultOf(crowd(30), { findings }), "markdown");
    expect(comment.length).toBeLessThanOrEqual(65_536);
    expect([comment.match(/^\| ` old/gm)?.length, comment.match(/^### Finding/gm)?.length]).toEqual([30, 20]);
    expect(comment).toContain("in range; exploited");
    const left = Number(/CVEs not listed: (\d+) affected, 4,500 patched/.exec(comment)?.[1]);
    expect(left + (comment.match(/in range/g)?.length ?? 0)).toBe(1_500);
  });

  test("a comment fits however many libraries and findings there are", () => {
    const findings = Array.from({ length: 500 }, () => ({ ...flawed.findings[0], library: null }));
    const components = crowd(400).map((one) => ({ ...one, cves: one.cves.slice(45, 55) }));
    const comment = formatReport(resultOf(components, { findings }), "markdown");
    expect(comment.length).toBeLessThanOrEqual(65_536);
    expect(comment).toContain("in range; exploited");
    expect(
      Number(/No room for (\d+) more libraries/.exec(comment)?.[1]) + (comment.match(/^\| ` old/gm)?.length ?? 0),
    ).toBe(400);
    expect(comment.match(/^### Finding/gm)?.length).toBeGreaterThan(20);
  });

  test.each([...PROSE, "sarif", "gitlab"] as const)("for a change, %s has no old CVEs", (format) => {
    const report = formatReport(usual({ change: CHANGE }), format);
    expect(report).not.toMatch(/CVE-2020|by version/);
    if (format !== "gitlab") expect(report).toMatch(/3 copied libraries that this change touches.*1 critical/s);
  });

  test.each(FORMATS.filter((format) => format !== "json"))(
    "%s of a result from before components is that of one with none",
    (format) => {
      const { components, ...stored } = flawed;
      expect(formatReport(stored as ScanResult, format)).toBe(formatReport(flawed, format));
      expect(formatReport(flawed, format)).not.toMatch(/copied librar/);
    },
  );
});

describe("users' text", () => {
  const TEXT = "a|b \\| `c` <img src=x></summary> @someone [a](b) 100% é&=#?\ud800\x1b[2J\n# d";
  const cves = [cveOf(1, "in-range"), cveOf(2, "in-range", { notApplicable: { reason: `${TEXT}\n\`\`\`` } })];
  const hostile = () =>
    resultOf([componentOf("frame", null, { directory: TEXT, between: [TEXT, null], upgradeTo: TEXT, cves })]);

  test.each(FORMATS)("brings no terminal escape into %s", (format) => {
    expect(formatReport(hostile(), format)).not.toContain("\x1b");
  });

  test("stays inside code in Markdown, and in its cell", () => {
    const rendered = marked.parse(formatReport(hostile(), "markdown")) as string;
    expect(rendered.match(/<td.*?<\/td>/g)?.map((cell) => cell.includes("@someone"))).toEqual([
      false,
      true,
      true,
      false,
      false,
      true,
    ]);
    expect(rendered.replace(/<code.*?<\/code>/gs, "")).not.toMatch(/@someone|<img|<h1|href="b"/);
  });

  test("stays in its qualifier of a package URL", () => {
    const [{ purl }] = parsed(hostile(), "cyclonedx").components;
    expect(PackageURL.fromString(purl).qualifiers).toEqual({
      directory: TEXT.replace("\ud800", "\ufffd").replace("%", "%25"),
    });
  });

  test.runIf(hasBrowser)("is text on the page, which fits a phone", async () => {
    const result = resultOf([FRAME, ...hostile().components]);
    const { page, events } = await openPage(join(folder({ "a.html": formatReport(result, "html") }), "a.html"));
    expect([events, await page.locator("img, script").count()]).toEqual([[], 0]);
    expect(await page.locator("main").innerText()).toContain("<img src=x></summary>");
    expect(await page.getByRole("link", { name: "CVE-2020-1007" }).isVisible()).toBe(false);
    await page.getByText("1 patched, 2 absent", { exact: true }).click();
    expect(await page.getByRole("link", { name: "CVE-2020-1007" }).isVisible()).toBe(true);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  });
});

describe("an answer for one CVE", () => {
  const copy = { name: "frame", directory: "vendor/frame", version: "1.2", fixedIn: "1.3", functions: [] };
  const answered = (status: CveAnswer["status"], ...copies: CveAnswer["copies"]) =>
    resultOf([], { complete: status !== "affected", cve: { id: "CVE-2020-1002", status, copies } });

  test.each([...PROSE, "sarif"] as const)("in %s says that an affected copy is why it is incomplete", (format) => {
    const report = formatReport(answered("affected", { ...copy, status: "affected", evidence: "in-range" }), format);
    expect(report).toContain("CVE-2020-1002: affected.");
    expect(report).toContain("Incomplete: the code does not settle CVE-2020-1002 for 1 copy.");
    expect(report).not.toContain("could not judge");
    if (format !== "sarif") expect(report).toMatch(/frame 1.2 in vendor\/frame\n.*Fixed in 1.3.*as of 2026-11-30/s);
  });

  test("tells a copy that predates the flaw from no copy", () => {
    const old = answered("absent", { ...copy, status: "absent", evidence: "earlier-version" });
    expect(formatReport(old, "text")).toMatch(/absent\. Every copy found predates.*Its version predates the flaw/s);
    expect(formatReport(answered("absent"), "text")).toContain("absent. Neither the library nor");
  });

  test("gives a mark's reason, and does not call that copy unsettled", () => {
    const notApplicable = { reason: "We never decode." };
    const text = formatReport(answered("affected", { ...copy, status: "affected", notApplicable }), "text");
    expect(text).toMatch(/affected, but the settings mark it.*Marked as not applying: We never decode/s);
    expect(text).not.toContain("Incomplete");
  });
});

describe("SARIF and Code Quality", () => {
  const printsOf = (result: ScanResult): string[][] => [
    parsed(result, "sarif").runs[0].results.map((one) => one.partialFingerprints["kenscan/v1"]),
    parsed(result, "gitlab").map(({ fingerprint }) => fingerprint),
  ];

  test("have each affected CVE that is not marked, below the blocking level, at a file from the root", () => {
    const result = usual({ fromRoot: { strip: "", prefix: "app/" } });
    const paths = [
      ...Array(2).fill("app/vendor/frame/version.h"),
      "app/vendor/frame/pack/main.c",
      "app/vendor/frame/version.h",
    ];
    const [{ results, tool }] = parsed(result, "sarif").runs;
    expect(numbersIn(JSON.stringify(results))).toEqual([3, 2, 11, 4]);
    expect(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)).toEqual(paths);
    expect(results).toMatchObject(Array(4).fill({ ruleId: "affected", level: "warning" }));
    expect(tool.driver.rules.map(({ id, properties }) => [id, properties["security-severity"]])).toEqual([
      ["affected", undefined],
    ]);

    const entries = parsed(result, "gitlab");
    expect(numbersIn(JSON.stringify(entries))).toEqual([3, 2, 11, 4]);
    expect(entries).toMatchObject(paths.map((path) => ({ severity: "minor", location: { path } })));
  });

  test("keep a fingerprint through an upgrade, and give each copy its own", () => {
    const upgraded = { ...FRAME, version: "1.2.1", statedIn: null, functions: 41 };
    expect(printsOf(resultOf([upgraded]))).toEqual(printsOf(resultOf([FRAME])));
    const copies = [FRAME, { ...FRAME, path: "vendor/frame/old.c" }, { ...FRAME, directory: "other" }];
    expect(printsOf(resultOf(copies)).map((prints) => new Set(prints).size)).toEqual([9, 9]);
  });

  test.runIf(hasPublicReports)("fit their schemas", () => {
    expect(complaints("sarif-schema-2.1.0.json", parsed(usual({ findings: flawed.findings }), "sarif"))).toEqual([]);
    const entries: object[] = parsed(usual(), "gitlab");
    expect(entries.map((entry) => complaints("gitlab-code-quality.schema.json", entry))).toEqual([[], [], [], []]);
  });
});

describe("CycloneDX and OpenVEX", () => {
  const BACKPORTED = { ...FRAME, directory: "tools/my frame", cves: [cveOf(1, "has-fix")] };

  test("CycloneDX fits the published schema", async () => {
    const validator = new Validation.JsonStrictValidator(Spec.Version.v1dot6);
    for (const result of [resultOf([]), usual({ change: CHANGE }), resultOf([FRAME, BACKPORTED, UNSURE])])
      expect(await validator.validate(formatReport(result, "cyclonedx"))).toBeNull();
    expect(await validator.validate(formatReport(usual(), "cyclonedx").replace("in_triage", "open"))).not.toBeNull();
  });

  test.each([
    [1, "exploitable", undefined, "affected", undefined],
    [2, "exploitable", undefined, "affected", undefined],
    [4, "in_triage", undefined, "under_investigation", undefined],
    [11, "in_triage", undefined, "under_investigation", undefined],
    [5, "resolved", undefined, "fixed", undefined],
    [6, "resolved", undefined, "fixed", undefined],
    [7, "not_affected", "code_not_present", "not_affected", "vulnerable_code_not_present"],
    [8, "not_affected", "code_not_present", "not_affected", "vulnerable_code_not_present"],
    [9, "not_affected", "code_not_reachable", "not_affected", "vulnerable_code_not_in_execute_path"],
    [10, "not_affected", undefined, "not_affected", undefined],
  ])("CVE %i is %s (%s) and %s (%s)", (number, ...expected) => {
    const { id, notApplicable } = [...FRAME.cves, ...UNSURE.cves][number - 1];
    const { analysis } = parsed(usual(), "cyclonedx").vulnerabilities.find((one) => one.id === id);
    const statement = parsed(usual(), "openvex").statements.find(({ vulnerability }) => vulnerability.name === id);
    expect([analysis.state, analysis.justification, statement.status, statement.justification]).toEqual(expected);
    // OpenVEX requires these where they belong, and its own library refuses them elsewhere.
    expect("action_statement" in statement).toBe(statement.status === "affected");
    expect(statement.impact_statement).toBe(notApplicable?.reason);
    if (notApplicable) expect(analysis.detail).toBe(notApplicable.reason);
  });

  test("CycloneDX gives a library's evidence, and a CVE's rating and remedy", () => {
    const { components, vulnerabilities } = parsed(usual({ fromRoot: { strip: "", prefix: "app/" } }), "cyclonedx");
    expect(components[0]).toMatchObject({
      purl: "pkg:generic/frame@1.2",
      version: "1.2",
      evidence: {
        identity: [{ field: "name" }, { field: "version", methods: [{ technique: "source-code-analysis" }] }],
        occurrences: [{ location: "app/vendor/frame" }, { location: "app/vendor/frame/version.h" }],
      },
    });
    expect(components[1]).not.toHaveProperty("version");
    expect(components[1].properties).toContainEqual({ name: "kenscan:versions", value: "between 1.0 and 1.4" });
    expect(vulnerabilities[1]).toMatchObject({
      id: "CVE-2020-1002",
      ratings: [{ severity: "critical", score: 9.8 }],
      cwes: [787],
      recommendation: "Upgrade frame to 1.4 or later, or backport the fix.",
      affects: [{ ref: components[0]["bom-ref"] }],
    });
  });

  test("a library inside another is its dependency, unless the other only lies loose in the folder", () => {
    const loose = componentOf("single", "2.0", { directory: "vendor" });
    expect(parsed(resultOf([loose, FRAME, UNSURE]), "cyclonedx").dependencies).toEqual([
      { ref: "library:frame:vendor/frame", dependsOn: ["library:pack:vendor/frame/pack"] },
    ]);
  });

  test("what is said of one copy cannot be taken for another, nor for every version", () => {
    const result = resultOf([FRAME, BACKPORTED, { ...UNSURE, purl: "pkg:generic/pack?vcs_url=git%2Bhttps://x/y#src" }]);
    const { components, vulnerabilities } = parsed(result, "cyclonedx");
    const purls: string[] = components.map(({ purl }) => purl);
    expect(purls.map((purl) => PackageURL.fromString(purl))).toMatchObject([
      { name: "frame", version: "1.2", qualifiers: { directory: "vendor/frame" } },
      { name: "pack", subpath: "src", qualifiers: { directory: "vendor/frame/pack", vcs_url: "git+https://x/y" } },
      { name: "frame", version: "1.2", qualifiers: { directory: "tools/my frame" } },
    ]);
    const refs = [...components, ...vulnerabilities].map((one) => one["bom-ref"]);
    expect(new Set(refs).size).toBe(3 + 13);
    expect(vulnerabilities.filter(({ id }) => id === "CVE-2020-1001")).toMatchObject([
      { analysis: { state: "exploitable" }, affects: [{ ref: refs[0] }] },
      { analysis: { state: "resolved" }, affects: [{ ref: refs[2] }] },
    ]);
    const { statements } = parsed(result, "openvex");
    expect(statements.filter(({ vulnerability }) => vulnerability.name === "CVE-2020-1001")).toMatchObject([
      { status: "affected", products: [{ "@id": purls[0], identifiers: { purl: purls[0] } }] },
      { status: "fixed", products: [{ "@id": purls[2], identifiers: { purl: purls[2] } }] },
    ]);
  });

  test("libraries of one repository and folder differ in more than a subpath", () => {
    const headers = ["font", "image"].map((name) =>
      componentOf(name, "2.0", { directory: "x", path: `x/${name}.h`, purl: `pkg:github/one/headers@2.0#${name}.h` }),
    );
    expect(parsed(resultOf(headers), "cyclonedx").components.map(({ purl }) => purl)).toEqual([
      "pkg:github/one/headers@2.0?directory=x/font.h#font.h",
      "pkg:github/one/headers@2.0?directory=x/image.h#image.h",
    ]);
  });

  describe.each([
    ["cyclonedx", "serialNumber"],
    ["openvex", "@id"],
  ] as const)("%s", (format, id) => {
    test("has the same bytes for the same content, and another id for other content", () => {
      const reordered = resultOf([{ ...FRAME, cves: FRAME.cves.toReversed() }, UNSURE, QUIET]);
      expect(formatReport(reordered, format)).toBe(formatReport(usual(), format));
      expect(parsed(resultOf([FRAME]), format)[id]).not.toBe(parsed(usual(), format)[id]);
    });

    test("is dated by the data, or by SOURCE_DATE_EPOCH, which is checked before the scan", async () => {
      vi.stubEnv("SOURCE_DATE_EPOCH", "");
      expect(formatReport(usual(), format)).toContain('"timestamp": "2026-11-30T00:00:00Z"');
      vi.stubEnv("SOURCE_DATE_EPOCH", "1800000000");
      expect(formatReport(usual(), format)).toContain('"timestamp": "2027-01-15T08:00:00Z"');
      for (const bad of ["yesterday", "-1", "1800000000000"]) {
        vi.stubEnv("SOURCE_DATE_EPOCH", bad);
        await expect(outputsOf({ format }, FORMATS)).rejects.toThrow(`SOURCE_DATE_EPOCH is ${bad}`);
      }
    });

    test("says when it covers less than the tree", () => {
      const skipped = { ...flawed.summary, skipped: [{ path: "big.c", reason: "too large" }] };
      expect(formatReport(usual({ summary: skipped }), format)).toContain("could not judge 1 path");
      expect(formatReport(usual({ change: CHANGE }), format)).toContain("Only the libraries that a change touches");
      expect(formatReport(usual(), format)).not.toMatch(/incomplete|Only the/);
    });

    test("replaces its own, and never another tool's", async () => {
      const own = formatReport(usual(), format);
      const cwd = folder({ own, other: own.replaceAll("kenscan", "other") });
      await outputsOf({ format, output: [join(cwd, "own")] }, FORMATS);
      await expect(outputsOf({ format, output: [join(cwd, "other")] }, FORMATS)).rejects.toThrow("is there already");
    });
  });

  test("one run writes both", async () => {
    const [cwd, out] = [folder({ "a.c": FLAWED }), folder()];
    const outputs = ["cyclonedx", "openvex"].flatMap((name) => ["--output", `${name}=${join(out, name)}`]);
    const { status } = await kenscan(["scan", "--pack", storedPack, ...outputs], { cwd });
    const written = readdirSync(out).map((name) => JSON.parse(readFileSync(join(out, name), "utf8")));
    expect([status, written]).toMatchObject([
      1,
      [{ specVersion: "1.6" }, { "@context": "https://openvex.dev/ns/v0.2.0" }],
    ]);
  });
});
