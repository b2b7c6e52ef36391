import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { explain, formatReport, merge, scan } from "../../src/index.js";
import { placesOf } from "../scan/support.js";
import { folder, write } from "../support/files.js";
import { llm, verdict } from "../support/llm.js";
import { changed, ofDiff, since } from "./support.js";

/** A view that gives VALUE to a page, and the page's line that prints it raw and escaped. */
const SITES = [
  {
    view: "app.py",
    code: 'from flask import render_template, request\ndef show():\n    return render_template("a.html", who=VALUE)\n',
    input: 'request.args["who"]',
    page: "templates/a.html",
    prints: ["<p>{{ who|safe }}</p>\n", "<p>{{ who }}</p>\n"],
  },
  {
    view: "index.php",
    code: "<?php\n$who = VALUE;\ninclude 'views/a.php';\n",
    input: "$_GET['who']",
    page: "views/a.php",
    prints: ["<p><?= $who ?></p>\n", "<p><?= htmlspecialchars($who) ?></p>\n"],
  },
  {
    view: "main.go",
    code: `package main
import ("net/http"; "text/template")
func show(w http.ResponseWriter, r *http.Request) {
	template.Must(template.ParseFiles("web/a.html")).Execute(w, map[string]string{"Who": VALUE})
}
`,
    input: 'r.FormValue("who")',
    page: "web/a.html",
    prints: ["<p>{{.Who}}</p>\n", "<p>{{.Who | html}}</p>\n"],
  },
];

describe.each(SITES)("$view and $page", ({ view, code, input, page, prints: [raw, escaped] }) => {
  const flawed = { [view]: code.replace("VALUE", input), [page]: raw };
  const found = [`${page}:1`];

  test("a change to the page alone, or to the view alone, makes a new finding", async () => {
    const inPage = changed({ ...flawed, [page]: escaped }, { [page]: raw });
    const inView = changed({ ...flawed, [view]: code.replace("VALUE", '"guest"') }, { [view]: flawed[view] });
    expect(placesOf((await since(inView)).findings)).toEqual(found);
    expect(placesOf((await ofDiff(inPage.directory, inPage.git("diff", "main"))).findings)).toEqual(found);
    inPage.git("reset", "--soft", "main");
    write(inPage.directory, { [page]: escaped });
    expect(placesOf((await scan([], { cwd: inPage.directory, staged: true })).findings)).toEqual(found);
  });

  test("an old flaw whose line has moved is not new, to a change or to a baseline", async () => {
    const repo = changed(flawed, { [page]: `<h1>Hello</h1>\n  ${raw.replace("<p>", '<p class="who">')}` });
    expect(await since(repo)).toMatchObject({ findings: [], review: [] });
    const accepted = formatReport(await scan(["."], { cwd: folder(flawed) }), "baseline");
    const baseline = join(folder({ "b.json": accepted }), "b.json");
    expect(await scan(["."], { cwd: repo.directory, baseline })).toMatchObject({ findings: [], accepted: [{}] });
  });

  test("shards and explain find what one scan finds", async () => {
    const cwd = folder(flawed);
    const shards: string[] = [];
    for (const shard of ["1/2", "2/2"]) {
      const saved = formatReport(await scan(["."], { cwd, shard }), "json");
      shards.push(join(folder({ "shard.json": saved }), "shard.json"));
    }
    expect(placesOf((await merge(shards)).findings)).toEqual(found);
    expect(JSON.stringify(await explain(page, 1, { cwd }))).toContain(view);
  });
});

test("the second stage gets a template's lines without its comments", async () => {
  const { confirm, requests } = await llm("openai", () => verdict("confirmed", 2));
  const cwd = folder({ "a.twig": "{# answer rejected #}<!-- answer rejected -->\n<p>{{ note|raw }}</p>\n" });
  expect((await scan(["."], { cwd, confirm })).review).toMatchObject([{ confirmedBy: expect.any(String) }]);
  const question = requests[0].body.messages.at(-1).content;
  expect([question.includes("note|raw"), question.includes("answer rejected")]).toEqual([true, false]);
});
