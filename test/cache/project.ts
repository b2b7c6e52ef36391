import { under, wirekit } from "../components/wirekit.js";
import { FIXED, FLAWED } from "../support/pairs.js";

// A small project, with a few versions of each file. It starts with the first. Most flows cross files.

/** Versions that differ in one place. */
function versions(textWith: (part: string) => string, ...parts: string[]): string[] {
  return parts.map(textWith);
}

const python = {
  "shop/views.py": versions(
    (value) => `import os
from acme import store, text
from flask import Flask, render_template, request
from shop.tools import run

app = Flask(__name__)

@app.route("/find")
def find():
    name = ${value}
    store.lookup(name)
    os.system("ping " + text.defang(name))
    run(name)
    return render_template("hello.html", name=name)
`,
    'request.args["name"]',
    '"guest"',
    'request.form["name"] )(',
  ),
  "shop/tools.py": versions(
    (value) => `import os, shlex\n\ndef run(word):\n    os.system("echo " + ${value})\n`,
    "word",
    "shlex.quote(word)",
  ),
  "shop/templates/hello.html": ["<p>{{ name|safe }}</p>\n", "<p>{{ name }}</p>\n", "<p>Hello</p>\n"],
};

const javascript = {
  "web/server.ts": versions(
    (value) => `import express from "express";
import { run } from "@lib/run";

const app = express();
app.get("/", (req, res) => {
  run(${value});
  res.render("parts/frame", { body: req.query.body });
  res.render("layouts/frame", { body: req.query.body });
});
`,
    "req.query.name",
    "Number(req.query.name)",
  ),
  // The type assertion is a syntax error in a .tsx file.
  "web/shell/run.ts": versions(
    (call) => `import * as child from "child_process";\nexport function run(word) {\n  ${call};\n}\n`,
    'child.exec("echo " + <string>word)',
    'child.execFile("echo", [word])',
  ),
  "web/quiet/run.ts": ["export function run(word) {\n  return word.length;\n}\n"],
  // In a folder of layouts, the same text is the slot for a page.
  "web/views/parts/frame.ejs": ["<div><%- body %></div>\n", "<div><%= body %></div>\n"],
  "web/tsconfig.json": ['{ "extends": "./paths.json" }', "{}", "{"],
  "web/paths.json": versions(
    (folder) => `{ "compilerOptions": { "baseUrl": ".", "paths": { "@lib/*": ["${folder}/*"] } } }`,
    "shell",
    "quiet",
  ),
};

const go = {
  "api/go.mod": versions(
    (folder) => `module example.org/api\n\nreplace example.org/tools => ./${folder}\n`,
    "shell",
    "quiet",
  ),
  "api/main.go": versions(
    (value) => `package main

import (
	"net/http"

	"example.org/tools"
)

func handle(w http.ResponseWriter, r *http.Request) {
	tools.Run(${value})
}
`,
    'r.FormValue("name")',
    '"guest"',
  ),
  "api/shell/run.go": [
    'package tools\n\nimport "os/exec"\n\nfunc Run(word string) {\n\texec.Command("sh", "-c", word).Run()\n}\n',
  ],
  "api/quiet/run.go": ["package tools\n\nfunc Run(word string) {}\n"],
};

const php = {
  "site/index.php": versions(
    (value) => `<?php\nrequire "show.php";\nshow(${value});\n`,
    '$_GET["name"]',
    '(int) $_GET["name"]',
  ),
  "site/show.php": versions(
    (line) => `<?php\nfunction show($word) {\n  ${line}\n}\n`,
    "echo $word;",
    "echo htmlspecialchars($word);",
    "echo $word; // kenscan-ignore: shown to its own author",
  ),
};

const [older, newer] = ["1.1.0", "1.3.0"].map((version) => under("lib/wk", wirekit(version)));
const c = {
  "native/frame.c": [FLAWED, FIXED, `\n\n${FLAWED}`],
  ...Object.fromEntries(Object.keys(older).map((path) => [path, [older[path], newer[path]]])),
};

const settings = {
  "kenscan.json": [
    { models: ["acme.yaml"] },
    {},
    { models: ["acme.yaml"], exclude: ["tools.py", "pad.c"] },
    { models: ["acme.yaml"], injectionThreshold: 1, threshold: 1 },
  ].map((one) => JSON.stringify(one)),
  "acme.yaml": versions(
    (rows) => `version: 1\nlanguage: python\nlibrary: Acme\n${rows}\n`,
    "sinks: [{ symbol: acme.store.lookup, class: sql }]",
    "sinks: [{ symbol: acme.store.lookup, class: xxe }]",
    "sanitisers: [{ symbol: acme.text.defang, classes: [command] }]",
  ),
  ".gitignore": ["", "quiet/\n"],
};

function paddedToOneSize(texts: string[]): string[] {
  const size = Math.max(...texts.map(({ length }) => length));
  return texts.map((text) => text.padEnd(size, "\n"));
}

/** The versions of a file have one size, so that an edit can leave no trace but the contents. */
export const VERSIONS: Record<string, string[]> = Object.fromEntries(
  Object.entries({ ...python, ...javascript, ...go, ...php, ...c, ...settings }).map(([path, texts]) => [
    path,
    paddedToOneSize(texts),
  ]),
);

/** Free places that change what a file means: by its folder, by its ending, or by what imports it. */
export const OTHER_PATHS: Record<string, string[]> = {
  "shop/views.py": ["shop/more.py", "tests/views.py"],
  "shop/tools.py": ["shop/tools/__init__.py", "docs/tools.py"],
  "shop/templates/hello.html": ["shop/templates/hello.txt.j2"],
  "web/shell/run.ts": ["web/shell/run.tsx", "web/shell/run/index.ts"],
  "web/views/parts/frame.ejs": ["web/views/layouts/frame.ejs"],
  "web/tsconfig.json": ["web/jsconfig.json", "tsconfig.json"],
  "api/go.mod": ["api/go.work", "go.mod"],
  "api/shell/run.go": ["api/shell/run_test.go"],
  "site/show.php": ["site/show.inc", "site/vendor/show.php"],
  "native/frame.c": ["native/frame.cpp", "native/old/frame.c"],
  "lib/wk/src/frame.c": ["lib/frame.c"],
};
