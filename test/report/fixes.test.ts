import { marked } from "marked";
import { beforeAll, expect, test } from "vitest";
import { shippedClasses } from "../../src/flow/models/load.js";
import { FLAW_CLASSES, MODEL_LANGUAGES } from "../../src/flow/models/vocabulary.js";
import type { Item } from "../../src/index.js";
import { fixOf } from "../../src/report/item/fix.js";
import { scanned } from "./support.js";

const python = (imports: string, line: string) => `from flask import request\n${imports}\n${line}\n`;
const express = (line: string) => `require("express")().get("/", (req, res) => { ${line} });\n`;

/** A file with one flaw, and what its fix must say. */
const FLAWS: [path: string, code: string, fix: string][] = [
  ["send.py", python("import flask", 'flask.send_file(request.args["a"])'), "send_from_directory"],
  ["open.py", python("", 'open(request.args["a"])'), "is_relative_to"],
  ["load.py", python("import yaml", "yaml.load(request.data, yaml.Loader)"), "yaml.safe_load"],
  ["unpickle.py", python("import pickle", "pickle.loads(request.data)"), "json.loads"],
  ["render.py", python("import flask", 'flask.render_template_string(request.args["a"])'), "SandboxedEnvironment"],
  ["option.py", python("import subprocess", 'subprocess.run(["git", "clone", request.args["a"]])'), 'startswith("-")'],
  ["text.py", python("import sqlalchemy", 'sqlalchemy.text("select * from t where a = " + request.args["a"])'), ":id"],
  ["uploads.py", 'ALLOWED_EXTENSIONS = ["png", "jpg", "svg"]\n', "take SVG and HTML off the list"],
  ["server.js", express('res.send("<b>" + req.query.a);'), "escapeHtml"],
  ["file.ts", express("res.sendFile(req.query.a);"), "{ root: folder }"],
  ["browser.js", "title.innerHTML = decodeURIComponent(location.hash);\n", "textContent"],
  ["print.php", "<?php echo $_GET['a'];\n", "ENT_QUOTES"],
  ["link.php", "<a href=\"<?php echo htmlspecialchars($_GET['a']); ?>\">a</a>\n", "allow only `http` and `https`"],
  ["include.php", "<?php include $_GET['a'];\n", "choose the file to load"],
  ["query.php", "<?php mysqli_query($db, 'select * from t where a = ' . $_GET['a']);\n", "mysqli_execute_query"],
  ["templates/raw.html", "<p>{{ request.args.get('q')|safe }}</p>\n", "without `|safe`"],
  ["templates/script.html", "<script>find({{ request.args.get('q') }});</script>\n", "element.dataset"],
  ["page.jsp", '<p><%= request.getParameter("name") %></p>\n', "c:out"],
];

let items: Item[];
beforeAll(async () => {
  const { findings, review } = await scanned(Object.fromEntries(FLAWS.map(([path, code]) => [path, code])));
  items = [...findings, ...review];
});

test.each(FLAWS)("%s gets the fix that fits its sink", (path, _, fix) => {
  const item = items.find((one) => one.path === path) as Item;
  const { advice, example } = fixOf(item);
  expect(item.advice).toContain(fix);
  expect(`${advice} ${example}`).toContain(fix);
});

test.each(FLAW_CLASSES)("the fixes of %s are for known languages, and are safe in Markdown as they stand", (name) => {
  const facts = shippedClasses()[name];
  for (const { advice = "", fixes } of [facts, ...facts.cases]) {
    expect([...MODEL_LANGUAGES, "template"]).toEqual(expect.arrayContaining(Object.keys(fixes)));
    for (const text of [advice, ...Object.values(fixes)]) {
      const outsideCode = (marked.parseInline(text) as string).replace(/<code>.*?<\/code>/g, "");
      expect(outsideCode, text).not.toMatch(/[`<@$*]|&lt;/);
    }
  }
});
