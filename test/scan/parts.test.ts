import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { formatReport, merge, scan } from "../../src/index.js";
import { folder } from "../support/files.js";
import { shardsOf } from "../support/shards.js";
import { placesOf } from "./support.js";

vi.mock("../../src/source/limits.js", async (original) => ({ ...(await original()), MAX_LINKED_LINES: 12 }));

const inPython = (name: string) => ({
  [`${name}/views.py`]: [
    "# Comments and blank lines are not counted.\n\n".repeat(20),
    `from flask import request\nfrom ${name}.jobs import run\n`,
    'def view():\n    run(request.args["folder"])\n',
  ].join(""),
  [`${name}/jobs.py`]: 'import os\ndef run(folder):\n    os.system("ls " + folder)\n',
});
const inGo = (name: string) => ({
  [`${name}/main.go`]: [
    `package ${name}\nimport ("net/http"; "os")`,
    "// A comment long enough for the lines of this language to be counted. ".repeat(3),
    "func Show(w http.ResponseWriter, r *http.Request) {",
    '\tpath := r.FormValue("path")\n\tfile, _ := os.Open(path)\n\tfile.Close()\n}\n',
  ].join("\n"),
});
const asJson = (result) => JSON.parse(formatReport(result, "json"));
const cutsIn = ({ blindSpots }) => blindSpots.filter(({ name }) => name === "parts");

test("a language within the limit is linked whole, whatever the others add", async () => {
  const result = await scan([], { cwd: folder({ ...inPython("shop"), ...inGo("files") }) });
  expect([result.findings.length, cutsIn(result)]).toEqual([2, []]);
});

test("neither large tests nor another large language cut a product, or take its templates", async () => {
  const long = (line: string) => `${line.padEnd(60)}\n`.repeat(10);
  const cwd = folder({
    "a/views.py": `from flask import *\ndef view():\n    return render_template("page.html", q=request.args["q"])\n`,
    "b/one.js": long("one();"),
    "c/two.js": long("two();"),
    "d/tests/test_a.py": long("one()"),
    "e/tests/test_b.py": long("two()"),
    "z/templates/page.html": "{% if q %}<p>{{ q|safe }}</p>{% endif %}",
  });
  const whole = await scan([], { cwd });
  expect(placesOf(whole.findings)).toEqual(["z/templates/page.html:1"]);
  expect(cutsIn(whole)).toMatchObject([{ language: "javascript", path: "c/two.js", count: 1 }]);
  expect(asJson(await merge(await shardsOf(2, { cwd })))).toEqual(asJson(whole));
});

test("shards share out the parts of each large language, and merge into the whole scan", async () => {
  const cwd = folder(Object.assign({}, ...["a", "b", "c"].flatMap((name) => [inPython(name), inGo(`${name}go`)])));
  const whole = await scan([], { cwd, all: true });
  expect(placesOf(whole.findings).filter((place) => place.includes(".py"))).toHaveLength(3);
  expect(cutsIn(whole)).toMatchObject([
    { language: "python", path: "b/jobs.py", count: 2 },
    { language: "go", path: "bgo/main.go", count: 2 },
  ]);

  const shards = await shardsOf(3, { cwd, all: true });
  for (const shard of shards) {
    const { findings } = JSON.parse(readFileSync(shard, "utf8"));
    expect(findings.map(({ language }) => language).sort()).toEqual(["go", "python"]);
  }
  expect(asJson(await merge(shards))).toEqual(asJson(whole));
});

test("a shard tells borrowed code by the whole tree", async () => {
  const cwd = folder({ ...inPython("shop"), "shop/static/widget/echo.php": '<?php echo $_GET["text"];' });
  const whole = await scan([], { cwd });
  expect([placesOf(whole.findings), placesOf(whole.review)]).toEqual([
    ["shop/jobs.py:3"],
    ["shop/static/widget/echo.php:1"],
  ]);
  expect(asJson(await merge(await shardsOf(2, { cwd })))).toEqual(asJson(whole));
});
