import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatReport, formatText, type ScanResult, scan } from "../../src/index.js";
import { groupBy } from "../../src/system/collections.js";
import { folder } from "../support/files.js";
import { placesOf } from "./support.js";

const PAGE = `const order = JSON.parse(localStorage.getItem("order"));
title.innerHTML = order.title;
note.innerHTML = order.note;
buyer.innerHTML = order.buyer;
draft.innerHTML = localStorage.getItem("draft");
`;

const groupsOf = ({ review }: ScanResult) =>
  [...groupBy(review, ({ cause }) => cause).values()].map((items) => placesOf(items).sort().join(" ")).sort();

test("the items of one read are shown as one, and stay apart for programs", async () => {
  const result = await scan([], { cwd: folder({ "page.js": PAGE }) });
  expect(groupsOf(result)).toEqual(["page.js:2 page.js:3 page.js:4", "page.js:5"]);
  for (const format of ["text", "markdown", "html"] as const) {
    const report = formatReport(result, format);
    expect(report).toContain("4 to review from 2 causes");
    expect(report).toMatch(/the same cause.{0,12}at 2 more places.{0,12}page\.js:3, 4/is);
    // A page also has a row for each repeat, for its filters.
    expect(report.match(/[>*= ]doubt[:<]/gi)).toHaveLength(format === "html" ? 4 : 2);
  }
  expect(formatText(result, { reviewShown: 1 })).toContain("1 more review item: 1 cross-site scripting.");
  expect(JSON.parse(formatReport(result, "sarif")).runs[0].results).toHaveLength(4);
});

test("a suppression or a baseline covers its own place, and no other of that cause", async () => {
  const cwd = folder({ "page.js": PAGE.replace("order.title;", "order.title; // kenscan-ignore: ours") });
  const first = await scan([], { cwd });
  expect(formatText(first)).toMatch(/--> page\.js:3\n.*the same cause: at 1 more place\n +page\.js:4\n/s);

  writeFileSync(join(cwd, "baseline.json"), formatReport(await scan([], { cwd }), "baseline"));
  writeFileSync(join(cwd, "page.js"), `${PAGE.replace(/title.*/, "")}street.innerHTML = order.street + "<br>";\n`);
  expect(placesOf((await scan([], { cwd, baseline: "baseline.json" })).review)).toEqual(["page.js:6"]);
});

test("one check, or one value in a field, is one cause in every file", async () => {
  const view = (name: string) => `from flask import redirect, request
from guard import local
def ${name}():
    return redirect(local(request.args["next"]))
`;
  const cwd = folder({
    "guard.py": `from hosts import allowed\ndef local(url):\n    return url if allowed(url) else "/"\n`,
    "login.py": view("login"),
    "logout.py": view("logout"),
    "job.py": `import os
from flask import request
class Job:
    def prepare(self):
        self.folder = request.args["folder"]
    def start(self):
        os.mkdir(self.folder)
    def stop(self):
        os.rmdir(self.folder)
`,
  });
  expect(groupsOf(await scan([], { cwd }))).toEqual(["job.py:7 job.py:9", "login.py:4 logout.py:4"]);
});

test("findings are never folded", async () => {
  const page = "const text = decodeURIComponent(location.hash);\na.innerHTML = text;\nb.innerHTML = text;\n";
  const result = await scan([], { cwd: folder({ "page.js": page }) });
  expect(result.findings.map(({ cause }) => cause)).toEqual([undefined, undefined]);
  expect(formatText(result)).not.toContain("same cause");
});
