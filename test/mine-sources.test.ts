import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { cloneOf } from "../src/lab/dataset/clones.js";
import { readLock } from "../src/lab/dataset/lock.js";
import { cvesFixedBy } from "../src/lab/dataset/mine/messages.js";
import { type MineOptions, mineDataset } from "../src/lab/dataset/mine/mine.js";
import { readPairs } from "../src/lab/dataset/pairs.js";
import { folder, repository } from "./support/files.js";

const HOST = "https://example.org";

// Git is told to look for the host's repositories in a folder, before the module that runs it takes its environment.
const server = await vi.hoisted(async () => {
  const directory: string = (await import("./support/files.js")).folder();
  process.env.GIT_CONFIG_COUNT = "1";
  process.env.GIT_CONFIG_KEY_0 = `url.${directory}/.insteadOf`;
  process.env.GIT_CONFIG_VALUE_0 = "https://example.org/";
  return directory;
});

function published(path: string) {
  const repo = repository(join(server, path));
  const code = (limit: number) => ({ "size.c": `int ${path.replace("/", "_")}(int n) { return n < ${limit}; }\n` });
  repo.commit("Start", code(0));
  let limit = 0;
  return { ...repo, url: `${HOST}/${path}`, fix: (message: string) => repo.commit(message, code(++limit)) };
}

async function cvesMined(repositories: string[], options: Partial<MineOptions> = {}) {
  const out = join(folder(), "pairs.jsonl");
  await mineDataset(repositories, { out, ...options });
  return (await readPairs([out])).map(({ cve }) => cve).sort();
}

test("two repositories of one name each give their own, current history", async () => {
  const [one, two] = [published("one/utils"), published("two/utils")];
  one.fix("Fix CVE-2020-0001");
  two.fix("Fix CVE-2020-0002");
  const options = { clones: folder(), saveLock: join(folder(), "lock.json") };
  expect(await cvesMined([one.url], options)).toEqual(["CVE-2020-0001"]);
  expect(await cvesMined([two.url], options)).toEqual(["CVE-2020-0002"]);
  one.git("branch", "-m", "trunk");
  one.fix("Fix CVE-2020-0003");
  expect(await cvesMined([one.url], options)).toEqual(["CVE-2020-0001", "CVE-2020-0003"]);
  expect((await readLock(options.saveLock)).repositories.map(({ url }) => url)).toEqual([one.url, two.url]);

  for (const { directory } of [one, two]) rmSync(directory, { recursive: true });
  expect(await cvesMined([], { lock: options.saveLock, clones: options.clones })).toHaveLength(3);
  await expect(cvesMined([one.url], options)).rejects.toThrow(/name it instead of its address/);
});

test("a clone fetches a commit that it lacks, unless it is a link", async () => {
  const repo = published("three/frames");
  const [remote, clones, links] = [{ project: "frames", url: repo.url }, folder(), folder()];
  symlinkSync(await cloneOf(remote, clones, []), join(links, "frames"));
  const commit = repo.fix("Later");
  await expect(cloneOf(remote, links, [commit])).rejects.toThrow(/lacks commit/);
  expect(await cloneOf(remote, clones, [commit])).toBe(join(clones, "frames"));
});

test("a rejected CVE, an impossible year and a commit of tests alone are no fix", async () => {
  const repo = published("four/frames");
  repo.fix("Fix CVE-2020-0001");
  repo.fix("Fix CVE-2020-0002");
  repo.fix("Fix CVE-2106-0003");
  repo.commit("Start a test", { "tests/size.c": "int check(void) { return 1; }" });
  repo.commit("Cover CVE-2020-0004", { "tests/size.c": "int check(void) { return 2; }" });
  const record = { id: "CVE-2020-0002", vulnStatus: "Rejected", lastModified: "2020-06-01T00:00:00" };
  const advisories = [folder({ "nvd.json": JSON.stringify({ vulnerabilities: [{ cve: record }] }) })];
  expect(await cvesMined([repo.directory], { advisories })).toEqual(["CVE-2020-0001"]);
});

test.each([
  "Simplify a loop\n\nThis pattern is the root cause of CVE-2020-0001, an overflow in another library.",
  "Reject bad points\n\nCallers forget to check them, see the reports\n(CVE-2020-0001 and others) on that.",
  "Work around CVE-2020-0001 in the resolver",
  "Upgrade the bundled inflater\n\n- CVE-2020-0001",
])("%j may be about another product, unless an advisory says otherwise", (message) => {
  const commit = { subject: message.split("\n")[0], message, time: Date.UTC(2020, 0) / 1000 };
  expect([cvesFixedBy(commit), cvesFixedBy(commit, () => true)]).toEqual([[], ["CVE-2020-0001"]]);
});

test.each(["Bug: https://example.org/CVE-2020-0001.html", "Report 16062, CVE-2020-0001."])(
  "%j is little more than the number, and so names a fix",
  (line) => {
    const commit = { subject: "Check the length", message: `Check the length\n\n${line}`, time: 1_700_000_000 };
    expect(cvesFixedBy(commit)).toEqual(["CVE-2020-0001"]);
  },
);
