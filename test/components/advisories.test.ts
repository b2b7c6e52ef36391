import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import type { LibraryAdvisory, Range } from "../../src/detectors/components/advisory.js";
import {
  advisoriesOfPaths,
  advisoriesOfSources,
  daysOfReleases,
  type LibraryNames,
  mergeAdvisories,
  readAdvisorySources,
} from "../../src/lab/advisories/of-libraries.js";
import { originOf } from "../../src/lab/dataset/origin.js";
import { packagePath } from "../../src/system/package.js";
import { folder, jsonl, repository } from "../support/files.js";

const CVE = "CVE-2024-90001";
const HOME = "https://github.com/acme/frames";
const [COMMIT, OTHER_COMMIT] = ["ab12".repeat(10), "cd34".repeat(10)];
const HIGH = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:H";

const FRAMES: LibraryNames = {
  name: "frames",
  products: ["acme:frames", "acme:frames++"],
  aliases: [],
  urls: [HOME],
  releases: ["1.0.0", "1.1.0", "1.1.4", "1.2.0", "1.2.1", "1.2.2", "2.0.0", "2.0.1", "2.1.0"],
};

function read(files: Record<string, string | Buffer>, libraries = [FRAMES]) {
  return advisoriesOfPaths([folder(files)], libraries);
}

async function advisoryIn(...records: object[]) {
  return (await read({ "all.jsonl": jsonl(records) })).byLibrary.get("frames")?.[0];
}

const match = (bounds = {}, cpe = "acme:frames:*:*:*:*:*:*:*:*") => ({
  vulnerable: true,
  criteria: `cpe:2.3:a:${cpe}`,
  ...bounds,
});
const single = (version: string, update = "*") => match({}, `acme:frames:${version}:${update}:*:*:*:*:*:*`);
const described = (value: string) => ({ descriptions: [{ lang: "en", value }] });

const nvd = (cpeMatch: object[], rest = {}) => ({
  id: CVE,
  lastModified: "2024-05-06T07:08:09.000",
  configurations: [{ nodes: [{ operator: "OR", cpeMatch }] }],
  ...rest,
});

const osv = (affected: object, rest = {}) => ({
  id: "X-1",
  modified: "2024-05-06T00:00:00Z",
  aliases: [CVE],
  affected: [{ package: { ecosystem: "GIT", name: HOME }, ...affected }],
  ...rest,
});
const events = (...all: object[]) => ({ ranges: [{ type: "SEMVER", events: all }] });

const cve = (product: object, cna = {}, rest = {}) => ({
  cveMetadata: { cveId: CVE, state: "PUBLISHED" },
  containers: { cna: { affected: [{ vendor: "Acme", product: "Frames", ...product }], ...cna }, ...rest },
});
const affected = (...versions: object[]) => ({ versions: versions.map((one) => ({ status: "affected", ...one })) });
const by = (shortName: string) => ({ providerMetadata: { shortName } });

const ubuntu = (description: string, rows: Record<string, [string, string?]>, names = ["libframes1"]) => ({
  candidate: CVE,
  description,
  packages: Object.fromEntries(
    Object.entries(rows).map(([series, [status, note]]) => [
      series,
      Object.fromEntries(names.map((name) => [name, { status, note }])),
    ]),
  ),
});

const BRANCHES = [{ fixed: "1.1.4" }, { introduced: "1.2", fixed: "2.0.1" }];

test.each<[string, object[], Range[]]>([
  [
    "NVD's bounds",
    [
      nvd([
        match({ versionStartExcluding: "2.0.0", versionEndExcluding: "2.0.1" }),
        match({ versionStartIncluding: "1.1.0", versionEndExcluding: "1.1.4" }),
      ]),
    ],
    [
      { introduced: "1.1.0", fixed: "1.1.4" },
      { introduced: "2.0.0", fixed: "2.0.1" },
    ],
  ],
  ["a single version, which clears no other", [nvd([single("1.2.0")])], [{ lastSeen: "1.2.0" }]],
  ["a last version, which names no fix", [nvd([match({ versionEndIncluding: "1.2.0" })])], [{ lastSeen: "1.2.0" }]],
  ["a CPE's update", [nvd([single("1.2.0"), single("2.0.0", "rc1")])], [{ lastSeen: "2.0.0-rc1" }]],
  [
    "a CPE's escapes",
    [nvd([match({ versionEndExcluding: "1.2.1" }, String.raw`acme:frames\+\+:*:*:*:*:*:*:*:*`)])],
    [{ fixed: "1.2.1" }],
  ],
  ...["2024-01-31", "20240131", "abc1234", "1.2.0-3.el8", "117.0.1"].map((version): [string, object[], Range[]] => [
    `the end ${version}, which is no version of the library`,
    [nvd([match({ versionEndExcluding: version })])],
    [],
  ]),
  [
    "single versions, and a fix for each branch in the text",
    [nvd([single("1.1.0"), single("2.0.0")], described("Frames before 1.1.4 and 2.x before 2.0.1 reads too far."))],
    BRANCHES,
  ],
  [
    "the version of an application in the text",
    [nvd([single("1.1.0")], described("Frames 1.1.0, as used in Viewer before 1.2.2, reads too far."))],
    [{ lastSeen: "1.1.0" }],
  ],
  [
    "sources that disagree",
    [nvd([match({ versionEndExcluding: "1.2.1" })]), osv(events({ introduced: "1.0.0" }, { fixed: "1.2.2" }))],
    [{ fixed: "1.2.2" }],
  ],
  [
    "a flawed version past the stated fix",
    [nvd([match({ versionEndExcluding: "1.2.1" }), single("2.0.0")])],
    [{ lastSeen: "2.0.0" }],
  ],
  [
    "a text that counts the stated fix as flawed",
    [nvd([match({ versionEndExcluding: "1.2.1" })], described("Frames through 1.2.1 reads too far."))],
    [{ lastAffected: "1.2.1" }],
  ],
  [
    "OSV's events out of order",
    [osv(events({ fixed: "2.0.1" }, { introduced: "1.2" }, { fixed: "1.1.4" }, { introduced: "0" }))],
    BRANCHES,
  ],
  ["OSV's last_affected", [osv(events({ introduced: "0" }, { last_affected: "1.2.1" }))], [{ lastSeen: "1.2.1" }]],
  [
    "OSV's limit",
    [osv(events({ introduced: "0" }, { fixed: "1.1.4" }, { introduced: "2.0.0" }, { limit: "1.2.0" }))],
    [{ fixed: "1.1.4" }],
  ],
  ["OSV's versions", [osv({ versions: ["v1.2.1", "frames-1.2.2", "nightly"] })], [{ lastSeen: "1.2.2" }]],
  ["lessThan", [cve(affected({ version: "0", lessThan: "1.2.1" }))], [{ fixed: "1.2.1" }]],
  ["the fix given as the start too", [cve(affected({ version: "1.2.1", lessThan: "1.2.1" }))], [{ fixed: "1.2.1" }]],
  [
    "lessThanOrEqual",
    [cve(affected({ version: "1.0.0", lessThanOrEqual: "1.2.1" }))],
    [{ introduced: "1.0.0", lastSeen: "1.2.1" }],
  ],
  ["comparisons as text", [cve(affected({ version: "< 1.1.4" }, { version: ">= 1.2, < 2.0.1" }))], BRANCHES],
  [
    "changes up to a wildcard",
    [
      cve(
        affected({
          version: "0",
          lessThan: "2.*",
          changes: [
            { at: "2.0.1", status: "unaffected" },
            { at: "1.1.4", status: "unaffected" },
            { at: "1.2", status: "affected" },
          ],
        }),
      ),
    ],
    BRANCHES,
  ],
  [
    "defaultStatus",
    [
      cve({
        defaultStatus: "affected",
        versions: [
          { version: "1.1.4", lessThan: "1.1.*", status: "unaffected" },
          { version: "2.0.1", lessThan: "*", status: "unaffected" },
        ],
      }),
    ],
    BRANCHES,
  ],
  [
    "an ADP's cpeApplicability",
    [
      cve(
        { vendor: "n/a", product: "n/a" },
        {},
        { adp: [{ cpeApplicability: [{ nodes: [{ cpeMatch: [match({ versionEndExcluding: "1.2.1" })] }] }] }] },
      ),
    ],
    [{ fixed: "1.2.1" }],
  ],
  [
    "Ubuntu's note of the fixed release",
    [ubuntu("", { upstream: ["released", "1.2.1, 1.2.0-4"] })],
    [{ fixed: "1.2.1" }],
  ],
  [
    "a package with the fix, whose own release still counts as flawed",
    [ubuntu("Frames 1.1.0 reads too far.", { devel: ["not-affected", "1:1.2.0+dfsg-3"] })],
    [{ lastSeen: "1.1.0", lastAffected: "1.2.0" }],
  ],
  [
    "a package with the fix, which may be far behind the project",
    [ubuntu("Frames reads too far.", { devel: ["released", "1.2.0-3"] })],
    [{ lastSeen: "1.2.0" }],
  ],
  [
    "a list of fixes",
    [nvd([match()], described("Frames reads too far. This issue is fixed in 1.1.4 and 2.0.1."))],
    BRANCHES,
  ],
  [
    "a list of products",
    [nvd([match()], described("Viewer before 1.0.0, Frames before 1.2.1, and Squeeze before 2.0.1 read too far."))],
    [{ fixed: "1.2.1" }],
  ],
  [
    "one bound for two products",
    [nvd([match()], described("A flaw in Frames in Big Viewer prior to 90.1 and Frames 1.2.1 allowed harm."))],
    [{ fixed: "1.2.1" }],
  ],
  [
    "a backport, which shows the flaw in a later release and closes nothing",
    [ubuntu("Frames 1.1.0 reads too far.", { focal: ["released", "1.2.0-3ubuntu0.1"] })],
    [{ lastSeen: "1.2.0" }],
  ],
])("ranges from %s", async (_, records, ranges) => {
  const advisory = await advisoryIn(...records);
  expect([advisory?.ranges, advisory?.isFirstHand]).toEqual([ranges, false]);
});

describe("with the days of the releases", () => {
  const years = [2001, 2002, 2010, 2003, 2004, 2005, 2006, 2012, 2020];
  const days = Object.fromEntries(FRAMES.releases.map((version, at) => [version, `${years[at]}-06-01`]));
  const early = { published: "2002-07-01T00:00:00.000" };

  test.each<[string, object[], Range[]]>([
    [
      "a fix on an old branch does not clear what came out before it",
      [nvd([match({ versionEndExcluding: "1.1.4" })])],
      [
        { fixed: "1.1.4" },
        { introduced: "1.2.0", lastAffected: "1.2.2" },
        { introduced: "2.0.0", lastAffected: "2.0.0" },
      ],
    ],
    ["a doubt ends after five years", [nvd([single("1.1.0")], early)], [{ lastSeen: "1.1.0", lastAffected: "2.0.0" }]],
    [
      "a doubt stays while a distribution lacks a fix",
      [nvd([single("1.1.0")], early), ubuntu("", { devel: ["deferred"] })],
      [{ lastSeen: "1.1.0" }],
    ],
    [
      "a package's fix does not clear what was out when the flaw was published",
      [{ ...ubuntu("Frames reads too far.", { devel: ["released", "1.2.0-3"] }), public_date: "2013-01-01" }],
      [{ lastSeen: "1.2.0", lastAffected: "2.0.1" }],
    ],
  ])("%s", async (_, records, ranges) => {
    const { byLibrary } = await read({ "all.jsonl": jsonl(records) }, [{ ...FRAMES, days }]);
    expect(byLibrary.get("frames")?.[0].ranges).toEqual(ranges);
  });

  test("which come from their commits", async () => {
    const [clones, url] = [folder(), "https://example.org/acme/frames"];
    const { commit } = repository(join(clones, "acme+frames"));
    const releases = ["1.0", "1.1"].map((version) => ({ version, url, commit: commit(version) }));
    expect(await daysOfReleases(releases, clones)).toEqual({ "1.0": "2020-01-02", "1.1": "2020-01-03" });
  });
});

test("Julia's pages and Anchore's overrides are read", async () => {
  const page = [
    "```toml",
    `upstream = ["${CVE}"]`,
    `score = "${HIGH}"`,
    'pkg = "Frames_jll"',
    'ranges = ["< 2.0.0+0"]',
    "```",
  ];
  const { byLibrary } = await read({
    "JLSEC-2024-1.md": `${page.join("\n")}\n\nFrames before 1.2.1 reads too far.\n`,
    "a.json": JSON.stringify({
      _annotation: { cve_id: "CVE-2024-90002" },
      cve: nvd([match({ versionEndExcluding: "2.0.1" })]),
    }),
  });
  expect(byLibrary.get("frames")).toMatchObject([
    { ranges: [{ fixed: "1.2.1" }], score: 7.5 },
    { ranges: [{ fixed: "2.0.1" }] },
  ]);
});

test("a namesake that the catalogue lists is told apart by its repository", async () => {
  const record = ubuntu("libjpeg reads too far.", { focal: ["needed"] }, ["libjpeg"]);
  const count = async (references: string[]) => {
    const files = { "a.json": JSON.stringify({ ...record, references }) };
    return (await read(files, [{ ...FRAMES, name: "libjpeg" }])).byLibrary.get("libjpeg")?.length;
  };
  expect([await count([]), await count(["https://github.com/thorfdbg/libjpeg/issues/1"])]).toEqual([1, 0]);
});

describe("the project's own ranges", () => {
  const wider = nvd([match({ versionEndExcluding: "2.1.0" })]);
  const own = { introduced: "1.2.0", fixed: "1.2.2" };

  test.each([
    ["its CNA", cve(affected({ version: "1.2.0", lessThan: "1.2.2" }), by("frames"))],
    ["its maintainers on GitHub", cve(affected({ version: ">= 1.2.0, < 1.2.2" }), by("GitHub_M"))],
    [
      "its CNA, in NVD's record",
      nvd([], {
        affected: [
          {
            source: "security@frames.example",
            affectedData: [{ vendor: "acme", product: "frames", ...affected({ version: "1.2.0", lessThan: "1.2.2" }) }],
          },
        ],
      }),
    ],
    ["its OSV database", osv(events({ introduced: "1.2.0" }, { fixed: "1.2.2" }), { id: "FRAMES-1" })],
  ])("from %s are used alone", async (_, record) => {
    expect(await advisoryIn(wider, record)).toMatchObject({ ranges: [own], isFirstHand: true });
  });

  test.each([
    ["one version", [{ version: "1.2.0" }]],
    ["a branch that cannot be read", [{ version: "< 1.1.4" }, { version: ">= 2.0.0, < next-week" }]],
  ])("are not believed alone with %s", async (_, versions) => {
    expect(await advisoryIn(wider, cve(affected(...versions), by("frames")))).toMatchObject({
      ranges: [{ fixed: "2.1.0" }],
      isFirstHand: false,
    });
  });

  test("are not what GitHub publishes without a fix", async () => {
    const advisory = await advisoryIn(cve(affected({ version: "<= 1.2.0" }), by("GitHub_M")));
    expect([advisory?.ranges, advisory?.isFirstHand]).toEqual([[{ lastSeen: "1.2.0" }], false]);
  });

  const library = (name: string, url: string, releases: string[]) => [
    { name, products: [`${name}:${name}`], aliases: [], urls: [`https://github.com/${url}`], releases },
  ];

  test("come from curl's list and pages, and what it retracted is rejected", async () => {
    const row = (id: string) =>
      `  "${id}.html|7.9|7.12.0|a flaw|${id}|20240203|20240101|CWE-125: x|0|FTP|-|lib|low",\n`;
    const { byLibrary, rejected, date } = await read(
      {
        "vuln.pm": `@vuln = (\n${row(CVE)});`,
        "novuln.pm": `@novuln = (\n${row("CVE-2024-90002")});`,
        [`${CVE}.md`]: `- Affected versions: libcurl 7.9 to and including 7.12.0
- Not affected versions: libcurl < 7.9 and >= 7.12.1
- Introduced-in: https://github.com/curl/curl/commit/${OTHER_COMMIT}
- Fixed-in: https://github.com/curl/curl/commit/${COMMIT}`,
      },
      library("curl", "curl/curl", ["7.9", "7.12.1"]),
    );
    expect([byLibrary.get("curl"), [...rejected], date]).toMatchObject([
      [{ ranges: [{ introduced: "7.9", fixed: "7.12.1" }], isFirstHand: true, severity: "low", commits: [COMMIT] }],
      ["CVE-2024-90002"],
      "2024-02-03",
    ]);
  });

  test("come from Mbed TLS's pages, for each branch", async () => {
    const flaw = (id: string, affects: string, rest = "") =>
      `**Title** | A flaw\n**CVE** | ${id}\n**Affects** | ${affects}\n**Severity** | HIGH\n\n${rest}\n`;
    const page =
      flaw(
        CVE,
        "Mbed TLS from 2.5.0 up to 3.1.0",
        "Please upgrade to Mbed TLS 3.2.0 or\n2.16.9 or a later 2.16 version, or TF-PSA-Crypto 1.1.0.",
      ) + flaw("CVE-2024-90002", "PolarSSL not affected");
    const { byLibrary } = await read(
      { "mbedtls-security-advisory-2024-01.md": page },
      library("mbedtls", "Mbed-TLS/mbedtls", ["2.0.0", "4.0.0"]),
    );
    expect(byLibrary.get("mbedtls")?.map(({ ranges }) => ranges)).toEqual([
      [
        { introduced: "2.5.0", fixed: "2.16.9" },
        { introduced: "2.17", fixed: "3.2.0" },
        { introduced: "3.3", fixed: "4.1.0" },
      ],
    ]);
  });

  test("of OpenSSL clear an older branch only while it was supported", async () => {
    const record = (year: number, number: number, version: string, lessThan: string) => ({
      ...cve(
        { vendor: "OpenSSL", product: "OpenSSL", ...affected({ version, lessThan }) },
        { ...by("openssl"), datePublic: `${year}-01-01` },
      ),
      cveMetadata: { cveId: `CVE-${year}-9000${number}` },
    });
    const records = [
      record(2014, 1, "1.0.1", "1.0.1c"),
      record(2014, 2, "1.0.0", "1.0.0f"),
      record(2020, 1, "1.0.1", "1.0.1x"),
    ];
    const { byLibrary } = await read(
      { "all.json": JSON.stringify(records) },
      library("openssl", "openssl/openssl", ["1.0.0a"]),
    );
    expect(byLibrary.get("openssl")?.map(({ ranges }) => ranges[0].introduced)).toEqual([
      "1.0.1",
      undefined,
      undefined,
    ]);
  });
});

test.each<[string, object[]]>([
  ["runs on the library", [nvd([match({}, "other:viewer:1.0:*:*:*:*:*:*:*"), match({ vulnerable: false })])]],
  [
    "is joined to it by AND",
    [
      nvd([], {
        configurations: [
          {
            operator: "AND",
            nodes: [{ cpeMatch: [match({}, "other:viewer:1.0:*:*:*:*:*:*:*")] }, { cpeMatch: [match()] }],
          },
        ],
      }),
    ],
  ],
  ["binds it to another language", [nvd([match({}, "acme:frames:1.0.0:*:*:*:*:ruby:*:*")])]],
  ["has its name on npm", [osv({ package: { ecosystem: "npm", name: "frames" } }, { details: "frames breaks." })]],
  ["has its name on PyPI", [cve({ collectionURL: "https://pypi.org" }, described("Frames breaks."))]],
  ["has its name at another vendor", [nvd([match({}, "other:frames:1.0:*:*:*:*:*:*:*")], described("Frames breaks."))]],
  ["it bundles", [ubuntu("Squeeze 1.1.0 reads too far.", { focal: ["needed"] }, ["frames", "squeeze"])]],
  [
    "has a longer name",
    [ubuntu("Frames-turbo 1.1.0 reads too far.", { focal: ["needed"] }, ["frames", "frames-turbo"])],
  ],
  ["it is only said to lack", [cve({ versions: [{ version: "1.2.0", status: "unaffected" }] })]],
])("a CVE of a product that %s is not the library's", async (_, records) => {
  expect(await advisoryIn(...records)).toBeUndefined();
});

test("a record without products is the library's if it names it and links to it", async () => {
  const record = (text: string) => nvd([], { ...described(text), references: [{ url: `${HOME}/issues/7` }] });
  expect(await advisoryIn(record("Frames prior to v1.2.1 reads too far."))).toMatchObject({
    ranges: [{ fixed: "1.2.1" }],
  });
  expect(await advisoryIn(record("Viewer prior to v1.2.1 reads too far."))).toBeUndefined();
});

test.each<[string, object[]]>([
  ["NVD rejected", [nvd([match()], { vulnStatus: "Rejected" })]],
  [
    "its CNA rejected later",
    [nvd([match()]), { cveMetadata: { cveId: CVE, state: "REJECTED" }, containers: { cna: {} } }],
  ],
])("a CVE that %s is left out, and listed", async (_, records) => {
  const { byLibrary, rejected } = await read({ "all.jsonl": jsonl(records) });
  expect([byLibrary.get("frames"), [...rejected]]).toEqual([[], [CVE]]);
});

test.each<[string, object]>([
  ["a year to come", nvd([match()], { id: "CVE-2106-0001" })],
  ["a year before CVEs", nvd([match()], { id: "CVE-1016-0001" })],
  ["a withdrawn record", osv({}, { withdrawn: "2024-06-01T00:00:00Z" })],
])("%s is left out", async (_, record) => {
  const { byLibrary, rejected } = await read({ "a.json": JSON.stringify(record) });
  expect([byLibrary.get("frames"), rejected.size]).toEqual([[], 0]);
});

test.each<[string, object, string[]]>([
  ["a link", nvd([match()], { references: [{ url: `${HOME}/commit/${COMMIT}` }] }), [COMMIT]],
  [
    "a link tagged Product",
    nvd([match()], { references: [{ url: `${HOME}/commit/${COMMIT}`, tags: ["Product"] }] }),
    [],
  ],
  ["a link of type EVIDENCE", osv({}, { references: [{ url: `${HOME}/commit/${COMMIT}`, type: "EVIDENCE" }] }), []],
  [
    "another project's link",
    nvd([match()], { references: [{ url: `https://example.org/a/viewer/commit/${COMMIT}` }] }),
    [],
  ],
  [
    "a GIT range, by `upstream`",
    osv(
      { ranges: [{ type: "GIT", repo: HOME, events: [{ introduced: OTHER_COMMIT }, { fixed: COMMIT }] }] },
      { aliases: [], upstream: [CVE] },
    ),
    [COMMIT],
  ],
  [
    "CVE JSON 5's git versions",
    cve(affected({ version: OTHER_COMMIT, lessThan: COMMIT, versionType: "git" })),
    [COMMIT],
  ],
])("the fix commits of %s", async (_, record, commits) => {
  expect(await advisoryIn(record)).toMatchObject({ commits, ranges: [] });
});

test.each([
  [`https://git.kernel.org/stable/c/${COMMIT}`, { project: "linux", commit: COMMIT }],
  [`https://example.org/?p=lib.git%3Ba=commitdiff%3Bh=${COMMIT}`, { project: "lib", commit: COMMIT }],
  [`https://example.org/?p=lib.git;a=blob;h=${COMMIT}`, { commit: undefined }],
  ["https://bugzilla.example.org/show_bug.cgi?id=2212345", { commit: undefined }],
])("the commit of %s", (link, origin) => {
  expect(originOf(link)).toMatchObject(origin);
});

test.each([
  [[HIGH], 7.5, "high"],
  [["CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N"], 9.3, "critical"],
  [["AV:N/AC:L/Au:N/C:C/I:C/A:C"], 10, "high"],
  [["AV:N/AC:L/Au:N/C:C/I:C/A:C", "CVSS:3.1/AV:N/AC:what", `${HIGH}/E:U`], 7.5, "high"],
  [["nonsense"], null, null],
])("the vectors %j score %s", async (vectors, score, severity) => {
  expect(await advisoryIn(osv({}, { severity: vectors.map((one) => ({ score: one })) }))).toMatchObject({
    score,
    severity,
  });
});

test("a repository is read at its pinned commit, and records that name no library add to those that do", async () => {
  const clones = folder();
  const repo = repository(join(clones, "acme+advisories"));
  const scored = cve({ vendor: "n/a", product: "n/a" }, { metrics: [{ cvssV3_1: { vectorString: HIGH } }] });
  const legacy = {
    cve: {
      CVE_data_meta: { ID: CVE },
      problemtype: { problemtype_data: [{ description: [{ value: "CWE-125" }] }] },
      references: {},
      description: {},
    },
    configurations: { nodes: [{ cpe_match: [{ cpe23Uri: match().criteria, versionEndExcluding: "1.2.1" }] }] },
    lastModifiedDate: "2024-03-04T05:06Z",
  };
  const commit = repo.commit("Add", {
    [`data/a/${CVE}.json`]: JSON.stringify(scored),
    [`data/b/${CVE}.json`]: JSON.stringify(legacy),
    "data/CVE-2024-90002.json": JSON.stringify(nvd([], { id: "CVE-2024-90002", vulnStatus: "Rejected" })),
    "data/kev.json": JSON.stringify({ vulnerabilities: [{ cveID: CVE }, { cveID: "CVE-2020-90003" }] }),
    "package.json": "not read",
  });
  repo.commit("Later", { [`data/b/${CVE}.json`]: "{}" });
  const source = { url: "https://example.org/acme/advisories", commit, folder: "data" };
  const advisory = { id: CVE, ranges: [{ fixed: "1.2.1" }], isFirstHand: false, commits: [] };
  expect(await advisoriesOfSources([source], [FRAMES], clones)).toEqual({
    byLibrary: new Map([
      ["frames", [{ ...advisory, severity: "high", score: 7.5, cwe: ["CWE-125"], exploited: true }]],
    ]),
    rejected: new Set(["CVE-2024-90002"]),
    exploited: new Set(["CVE-2020-90003", CVE]),
    date: "2024-03-04",
  });
  expect(readAdvisorySources(packagePath("libraries/sources/advisories.yaml"))).toContainEqual({
    url: "https://github.com/curl/curl-www",
    folder: "docs",
  });
});

test("a zipped feed and a file saved as UTF-16 read like any other", async () => {
  const record = nvd([match({ versionEndExcluding: "1.2.1" })]);
  const plain = await read({ "a.json": JSON.stringify(record) });
  expect(plain.byLibrary.get("frames")).toHaveLength(1);
  expect(await read({ "a.json.gz": gzipSync(JSON.stringify({ vulnerabilities: [{ cve: record }] })) })).toEqual(plain);
  expect(await read({ "a.json": Buffer.from(`\ufeff${JSON.stringify(record)}`, "utf16le") })).toEqual(plain);
});

test.each([
  [{ "a.json": '{"id": ' }, /a\.json: not valid JSON/],
  [{ "a.json": JSON.stringify(nvd([{ criteria: 7 }])) }, /a\.json: configurations\.0\.nodes\.0\.cpeMatch\.0\.criteria/],
  [{ "a.json": JSON.stringify(nvd([], { published: "01/02/2024" })) }, /published: expected a date/],
  [{ "a.json": "{}", "notes.txt": "" }, /holds no NVD, OSV or CVE JSON 5 records/],
])("bad input %# is refused with its cause", async (files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});

describe("merging", () => {
  const blank = { id: CVE, ranges: [], isFirstHand: false, severity: null, score: null, cwe: [], exploited: false };
  const older: LibraryAdvisory = {
    ...blank,
    ranges: [{ fixed: "1.2.1" }],
    severity: "high",
    score: 7.5,
    cwe: ["CWE-125"],
    exploited: true,
  };
  const later = { ranges: [{ fixed: "1.2.2" }], severity: "low" as const, score: 3.3 };

  test.each<[string, Partial<LibraryAdvisory>, Partial<LibraryAdvisory>, Partial<LibraryAdvisory>]>([
    ["keeps what the newer record does not state", {}, {}, {}],
    ["takes what it states", {}, later, later],
    ["keeps first-hand ranges", { isFirstHand: true }, later, { ...later, ranges: older.ranges }],
    ["keeps a fix when only a flawed version before it is named", {}, { ranges: [{ lastSeen: "1.2.0" }] }, {}],
    [
      "reopens a range for a flawed version after it",
      {},
      { ranges: [{ lastSeen: "2.0.0" }] },
      { ranges: [{ lastSeen: "2.0.0" }] },
    ],
  ])("%s", (_, before, next, changed) => {
    const added = { ...blank, id: "CVE-2020-90003" };
    expect(mergeAdvisories([{ ...older, ...before }], [{ ...blank, ...next }, added])).toEqual([
      added,
      { ...older, ...before, ...changed },
    ]);
  });
});
