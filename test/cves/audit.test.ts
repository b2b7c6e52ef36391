import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { auditScanners } from "../../src/lab/cves/audit.js";
import { formatScannerAuditPage } from "../../src/report/scanners/page.js";
import { hasBrowser, openPage } from "../support/browser.js";
import { kenscan } from "../support/cli.js";
import { folder, readJson, root, write } from "../support/files.js";
import { fixedProject, listOf, toy } from "./support.js";

const { row } = fixedProject();
const list = listOf([row]);
const RIGHT = `report(isFixed ? [] : [alert(sink, { level: "error" })])`;

function audit(body, options = {}) {
  return auditScanners({ list, out: folder(), scanners: [{ name: "toy", command: toy(body) }], ...options });
}

async function scansOf(body, options = {}) {
  return (await audit(body, options)).cves[0].scans.toy;
}

function isRunning(pid) {
  try {
    // Where nothing collects orphans, a process that has ended stays in the table.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe("the command", () => {
  it("examines kenscan beside another scanner, in one report", async () => {
    const out = folder();
    const scanners = ["--scanner", "kenscan", "--scanner", `quiet:python=${toy("report([])")}`];
    const { status, stdout } = await kenscan(["audit-scanner", list, ...scanners, "--out", out]);
    expect(status).toBe(0);
    expect(stdout).toContain("kenscan flags 1 of 1 CVE");
    expect(stdout.replaceAll("\n", " ")).toContain("too small to tell that gap from chance");
    const { scanners: results, comparisons } = readJson(out, "results.json");
    for (const name of ["flagged", "shown", "blocking", "unblocked"]) expect(results.kenscan.all[name].count).toBe(1);
    expect(results.quiet).toMatchObject({ tools: ["toy 1.2"], all: { flagged: { count: 0, of: 1 }, failed: 0 } });
    expect(results.kenscan.byLanguage.python).toEqual(results.kenscan.byCwe["CWE-78"]);
    expect(comparisons[0]).toMatchObject({ measure: "flagged", onlyFirst: 1, onlySecond: 0, p: 1 });
    expect(readFileSync(join(out, "report.html"), "utf8")).toContain("CVE-2020-0001");
  });

  it("gives status 3, and no miss, for a CVE that it cannot examine", async () => {
    const rows = [
      row,
      { ...row, cve: "gone", repo: "./nowhere" },
      { ...row, cve: "lost", after: "0".repeat(40) },
      { ...row, cve: "moved", places: [{ path: "other.py", startLine: 1, endLine: 2 }] },
    ];
    const out = folder();
    const { status } = await kenscan(["audit-scanner", listOf(rows), "--scanner", toy(RIGHT), "--out", out]);
    const { leftOut, scanners } = readJson(out, "results.json");
    expect(status).toBe(3);
    expect(leftOut.map(({ reason }) => reason)).toEqual(
      [/nowhere does not exist/, /lacks commit 0+$/, /has no other.py/].map((text) => expect.stringMatching(text)),
    );
    expect(scanners.command.all.flagged).toMatchObject({ count: 1, of: 1 });
  });

  it("runs the caller's script and Python module, where the tree has files of their names", async () => {
    const [marks, project] = [folder(), fixedProject()];
    const impostor = `open(${JSON.stringify(join(marks, "ran"))}, "w")`;
    const commit = project.repo.commit("Add scripts", { "scan.py": impostor, "json.py": impostor });
    const rows = [{ ...project.row, before: commit }];
    const sarif = JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "mine" } }, results: [] }] });
    const cwd = folder({
      "scan.py": "from mine import text\nprint(text)",
      "mine.py": `text = '${sarif}'`,
      "rules/log": sarif,
    });
    const scanners = ["script=python3 scan.py .", 'module=python3 -u -m json.tool "$KENSCAN_CALLER_DIR/rules/log"'];
    const options = [...scanners.flatMap((scanner) => ["--scanner", scanner]), "--after-fix", "none", "--out", "exam"];
    await kenscan(["audit-scanner", listOf(rows), ...options], { cwd });
    const { script, module } = readJson(cwd, "exam/results.json").scanners;
    expect([script.tools, module.tools, readdirSync(marks)]).toEqual([["mine"], ["mine"], []]);
  });

  it("stops at once if the scanner is not installed, and replaces nobody's results", async () => {
    const missing = await kenscan(["audit-scanner", list, "--scanner", "no-such-scanner .", "--out", folder()]);
    expect([missing.status, missing.stderr]).toEqual([2, expect.stringMatching(/cannot run the scanner.*not found/)]);
    const taken = await kenscan(["audit-scanner", list, "--out", folder({ "results.json": '{"mine": 1}' })]);
    expect([taken.status, taken.stderr]).toEqual([2, expect.stringContaining("is there already")]);
  });

  it("stops its scanner, and stores nothing of it, when it is interrupted", async () => {
    const [out, marks] = [folder(), folder()];
    const command = `pwd > ${marks}/tree; sleep 600 & echo $! > ${marks}/new; mv ${marks}/new ${marks}/pid; wait`;
    const args = [join(root, "dist/cli/main.js"), "audit-scanner", list, "--scanner", command, "--out", out];
    const child = spawn(process.execPath, args);
    const read = (name) => readFileSync(join(marks, name), "utf8").trim();
    const pid = await vi.waitFor(() => read("pid"), { timeout: 60_000 });
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), { timeout: 10_000 });
    expect([readdirSync(out), existsSync(read("tree"))]).toEqual([[], false]);
  });
});

describe("a scan", () => {
  it("has a fresh tree that does not tell which side of the fix it is", async () => {
    const log = join(folder(), "log");
    await audit(`
      const seen = [process.cwd().split("/").at(-1), ...fs.readdirSync(".").sort()];
      fs.appendFileSync(${JSON.stringify(log)}, seen.join(" ") + "\\n");
      fs.writeFileSync("left-behind", "");
      report([])`);
    expect(readFileSync(log, "utf8")).toBe("tree NAME.txt web\n".repeat(2));
  });

  it("may print its report, name files by absolute path, and end with any status", async () => {
    const located = `{ locations: [at(sink, sink, "file://" + process.cwd() + "/web/views.py")] }`;
    const { before } = await scansOf(`console.log(sarif([alert(0, ${located})])); process.exitCode = 7`);
    expect(before).toMatchObject({ flagged: true, shown: true, blocking: false, failed: undefined });
  });

  it.each([
    [`console.error("out of memory"); process.exit(9)`, "status 9; no SARIF; out of memory"],
    [`console.log("All good")`, "status 0; no SARIF: not valid JSON"],
    ["report(null)", "no list of results"],
  ])("that gives no report is a miss: %s", async (body, reason) => {
    const { scanners, notes } = await audit(body, { afterFix: "none" });
    expect(scanners.toy.all).toMatchObject({ failed: 1, flagged: { count: 0, of: 1 } });
    expect(notes[0]).toContain(reason);
  });

  it("is stopped at the time limit, with all that it started, and repeated under a longer one", async () => {
    const [out, marks] = [folder(), folder()];
    const command = `if [ -e ${marks}/pid ]; then ${toy(RIGHT)}; else sleep 600 & echo $! > ${marks}/pid; wait; fi`;
    const options = { list, out, scanners: [{ name: "toy", command }], afterFix: "none" as const };
    const scanWithin = async (timeout) => (await auditScanners({ ...options, timeout })).cves[0].scans.toy.before;
    expect(await scanWithin(1)).toMatchObject({ failed: "stopped after 1 s", flagged: false });
    await vi.waitFor(() => expect(isRunning(readFileSync(join(marks, "pid"), "utf8").trim())).toBe(false));
    expect((await scanWithin(1)).failed).toBe("stopped after 1 s");
    expect((await scanWithin(100)).flagged).toBe(true);
    expect((await scanWithin(0.001)).failed).toBe("took more than 0.001 s");
  });

  it("runs once for a tree and a command, and again only if it failed and is retried", async () => {
    const [out, log] = [folder(), join(folder(), "log")];
    const command = toy(`fs.appendFileSync(${JSON.stringify(log)}, "x"); if (!isFixed) report([alert(sink)])`);
    const options = { list: listOf([row, { ...row, cve: "twin" }]), out, jobs: 2 };
    const runsAfter = async (more = {}) => {
      const results = await auditScanners({ ...options, scanners: [{ name: "toy", command }], ...more });
      return [results, readFileSync(log, "utf8").length];
    };
    const first = await runsAfter();
    expect(first[1]).toBe(2);
    expect(await runsAfter()).toEqual(first);
    expect((await runsAfter({ retry: true }))[1]).toBe(3);
    expect((await runsAfter({ scanners: [{ name: "toy", command: `${command} --strict` }] }))[1]).toBe(5);
  });

  it("after the fix is left out where that was asked for", async () => {
    expect((await scansOf("report([])", { afterFix: "flagged" })).after).toBeUndefined();
    expect((await scansOf(RIGHT, { afterFix: "flagged" })).after?.flagged).toBe(false);
  });
});

describe("a scanner earns nothing", () => {
  it("by one alert on a whole file, by another class, or by a result that is silenced", async () => {
    const far = { ...row, places: [{ path: "web/views.py", startLine: 40, endLine: 50 }] };
    const whole = await scansOf("report([alert(0, { locations: [at(1, 9999)] })])", { list: listOf([far]) });
    expect(whole.before.flagged).toBe(false);
    const { before } = await scansOf(`report([
      alert(sink, { properties: { tags: ["CWE-79"] } }),
      alert(sink, { suppressions: [{ kind: "inSource" }] }),
      alert(sink, { kind: "pass" }),
    ])`);
    expect(before).toMatchObject({ flagged: false, flaggedAnyClass: true, alerts: 1 });
  });

  it("by one path through every line", async () => {
    const placedAt = (line) => listOf([{ ...row, places: [{ path: "web/views.py", startLine: line, endLine: line }] }]);
    const body = `
      const locations = Array.from({ length: 100 }, (_, step) => ({ location: at(1 + 10 * step, 20 + 10 * step) }));
      report([alert(1, { codeFlows: [{ threadFlows: [{ locations }] }] })])`;
    const isFlaggedAt = async (line) =>
      (await scansOf(body, { list: placedAt(line), afterFix: "none" })).before.flagged;
    expect([await isFlaggedAt(200), await isFlaggedAt(201)]).toEqual([true, false]);
  });

  it("by flagging every line, except the flag", async () => {
    const { all } = (await audit("report(text.split('\\n').flatMap((_, at) => [alert(at + 1), alert(at + 1)]))"))
      .scanners.toy;
    expect([all.flagged.count, all.shown.count, all.cleared.count, all.toldApart.count]).toEqual([1, 0, 0, 0]);
  });

  it.each([
    ["failing", "process.exit(1)"],
    ["giving up", "report([], { invocations: [{ executionSuccessful: false }] })"],
  ])("by %s after the fix", async (_, afterFix) => {
    const { all } = (await audit(`isFixed ? ${afterFix} : report([alert(sink)])`)).scanners.toy;
    expect(all.cleared).toMatchObject({ count: 0, of: 1 });
  });

  it("by flagging the fix, and is told so", async () => {
    const { scanners, notes } = await audit("report(isFixed ? [alert(sink)] : [])");
    expect([scanners.toy.all.reversed.count, scanners.toy.all.flagged.count]).toEqual([1, 0]);
    expect(notes).toEqual([expect.stringContaining("flags 1 CVE only after the fix")]);
  });

  it("by rules without a class, and is told what they would flag", async () => {
    const { notes } = await audit("report([alert(sink, { properties: {} })])", { afterFix: "none" });
    expect(notes).toEqual([expect.stringMatching(/name no CWE.*places of 1 CVE/)]);
  });
});

it("counts a step of an alert's path, and a near class", async () => {
  const flow = "codeFlows: [{ threadFlows: [{ locations: [{ location: at(10) }, { location: at(1) }] }] }]";
  const { before } = await scansOf(`report([alert(1, { ${flow}, properties: { tags: ["external/cwe/cwe-088"] } })])`);
  expect(before.flagged).toBe(true);
});

it.skipIf(!hasBrowser)("shows a list's and a scanner's words as text, and fetches nothing", async () => {
  const hostile = "<img src=x.png>";
  const results = await audit(`console.error("${hostile}")`, { list: listOf([{ ...row, cve: hostile }]) });
  const path = join(write(folder(), { "report.html": formatScannerAuditPage(results) }), "report.html");
  const { page, events } = await openPage(path);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.locator(".note").first().textContent()).toContain(hostile);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(390);
  expect(events).toEqual([]);
});
