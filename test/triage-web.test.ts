import { join } from "node:path";
import { expect, test } from "vitest";
import { triage } from "../src/index.js";
import { storedPack } from "./support/changes.js";
import { folder } from "./support/files.js";
import { FLAWED } from "./support/pairs.js";
import { reportOf } from "./support/sarif.js";

type At = [uri: string, line: number];

const locationAt = ([uri, line]: At, more = {}) => ({
  physicalLocation: { artifactLocation: { uri }, region: { startLine: line, endLine: line, startColumn: 2, ...more } },
});

async function verdictsOf(files: Record<string, string>, report: object) {
  const saved = join(folder({ "r.sarif": JSON.stringify(report) }), "r.sarif");
  const { results } = await triage([saved], { root: folder(files), pack: storedPack });
  return results
    .toSorted((a, b) => a.index - b.index)
    .map(({ path, line, verdict, evidence }) => `${path}:${line} ${verdict} ${evidence}`);
}

const HANDLERS = `package api

import (
	"crypto/md5"
	"net/http"
	"os/exec"
)

func preview(w http.ResponseWriter, r *http.Request) {
	http.Get(r.FormValue("url"))
	http.Get("https://example.org/" + r.FormValue("page"))
	http.Redirect(w, r, r.FormValue("next"), http.StatusFound)
	tool := "true"
	exec.Command(tool).Run()
	md5.New()
}
`;

/** gosec gives a rule's CWE as a relationship, its name as the rule's, and paths from the folder that it was given. */
function gosecReport(alerts: [rule: string, cwe: string, name: string, line: number][]) {
  const rules = alerts.map(([id, cwe, name]) => ({
    id,
    name,
    properties: { tags: ["security", "MEDIUM"] },
    relationships: [{ target: { id: cwe, toolComponent: { name: "CWE" } }, kinds: ["superset"] }],
  }));
  const results = alerts.map(([ruleId, , , line]) => ({
    ruleId,
    message: { text: "Look here" },
    locations: [locationAt(["handlers.go", line], { snippet: { text: HANDLERS.split("\n")[line - 1].trim() } })],
  }));
  return { version: "2.1.0", runs: [{ tool: { driver: { name: "gosec", rules } }, results }] };
}

test("gosec's results are found in the folder that it ran on, and G107 is request forgery", async () => {
  const report = gosecReport([
    ["G107", "88", "Argument injection", 10],
    ["G107", "88", "Argument injection", 11],
    ["G710", "601", "Redirect", 12],
    ["G204", "78", "Command", 14],
    ["G401", "328", "Weak hash", 15],
  ]);
  expect(await verdictsOf({ "services/api/handlers.go": HANDLERS }, report)).toEqual([
    "services/api/handlers.go:10 likely flagged",
    "services/api/handlers.go:11 unlikely sanitised",
    "services/api/handlers.go:12 likely flagged",
    "services/api/handlers.go:14 unlikely constant",
    "services/api/handlers.go:15 unjudged none",
  ]);
  const [ambiguous] = await verdictsOf({ "a/handlers.go": HANDLERS, "b/handlers.go": HANDLERS }, report);
  expect(ambiguous).toBe("handlers.go:10 unjudged none");
});

const PAGE = `<?php
$name = $_GET['name'];
echo "<p>$name</p>";
echo '<p>' . (int) $name . '</p>';
header('Location: ' . $name);
header('X-Name: ' . $name);
$sql = "SELECT * FROM guests WHERE name = '$name'";
(new PDO('sqlite:a'))->query($sql);
run($name);

/** @psalm-taint-sink shell $command */
function run(
    $command
) {
    system($command);
}
`;

/** Psalm numbers its rules, gives them no CWE, and adds a code flow to each result of its taint analysis. */
function psalmReport(alerts: [name: string, at: At, flow?: At[]][]) {
  const rules = alerts.map(([name], at) => ({ id: `${240 + at}`, name, shortDescription: { text: name } }));
  const results = alerts.map(([, place, flow], at) => ({
    ruleId: `${240 + at}`,
    message: { text: "Look at $sql" },
    locations: [locationAt(place)],
    codeFlows: flow && [{ threadFlows: [{ locations: flow.map((step) => ({ location: locationAt(step) })) }] }],
  }));
  return { version: "2.1.0", runs: [{ tool: { driver: { name: "Psalm", rules } }, results }] };
}

test("Psalm's results are known by their rules' names, and placed by their code flows", async () => {
  const at = (line: number): At => ["page.php", line];
  const absent: At = ["vendor/acme/db/Db.php", 40];
  const report = psalmReport([
    ["TaintedHtml", at(3)],
    ["TaintedTextWithQuotes", at(4)],
    ["TaintedHeader", at(5)],
    ["TaintedHeader", at(6)],
    ["UnusedVariable", at(7)],
    ["TaintedSql", absent, [at(2), at(7), at(8), absent]],
    ["TaintedShell", at(13), [at(2), at(9), at(13)]],
  ]);
  expect(await verdictsOf({ "page.php": PAGE }, report)).toEqual([
    "page.php:3 likely flagged",
    "page.php:4 unlikely sanitised",
    "page.php:5 likely flagged",
    "page.php:6 unjudged none",
    "page.php:7 unjudged none",
    "page.php:8 likely flagged",
    "page.php:13 likely flagged",
  ]);
});

test("an alert in a template is weighed with its view, and eval under any of its usual CWEs", async () => {
  const files = {
    "app.py": `from flask import render_template, request
def show():
    eval(request.args["sum"])
    return render_template("a.html", who=request.args["who"], rule="<hr>")
`,
    "templates/a.html": "<p>{{ who|safe }}</p>\n<p>{{ rule|safe }}</p>\n",
  };
  const report = reportOf([
    ["templates/a.html", 1, "CWE-79"],
    ["templates/a.html", 2, "CWE-79"],
    ...["CWE-78", "CWE-95", "CWE-502"].map((cwe) => ["app.py", 3, cwe]),
  ]);
  expect(await verdictsOf(files, report)).toEqual([
    "templates/a.html:1 likely flagged",
    "templates/a.html:2 unlikely constant",
    ...Array(3).fill("app.py:3 likely flagged"),
  ]);
});

test("a finding in C comes before one in a web language, and the option moves the latter's threshold", async () => {
  const report = reportOf([
    ["handlers.go", 12, "CWE-601"],
    ["a.c", 6, "CWE-120"],
  ]);
  const root = folder({ "handlers.go": HANDLERS, "a.c": FLAWED, "r.sarif": JSON.stringify(report) });
  const listed = async (injectionThreshold?: number) => {
    const { results } = await triage([join(root, "r.sarif")], { root, pack: storedPack, injectionThreshold });
    return results.map(({ path, verdict }) => `${path} ${verdict}`);
  };
  expect(await listed()).toEqual(["a.c likely", "handlers.go likely"]);
  expect(await listed(0.9)).toEqual(["a.c likely", "handlers.go unsure"]);
});
