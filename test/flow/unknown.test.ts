import { describe, expect, test } from "vitest";
import { parseModel } from "../../src/flow/models/load.js";
import type { Guess } from "../../src/flow/trace/unknown/guesses.js";
import { traced } from "./support.js";

// The guesser abstains on everything here, so what is found is found by the code around the calls.

const ABSTAINS: Guess = { role: null, suspected: "sql", suspicion: 0.01, zone: "boundary", distance: 0.5 };

async function outcomeOf(path: string, lines: string[], suspicions: Record<string, number> = {}) {
  const { sinks, blind } = await traced(
    { [path]: lines.join("\n") },
    {
      guess: async (_, questions) =>
        questions.map(({ symbol }) => ({ ...ABSTAINS, suspicion: suspicions[symbol] ?? ABSTAINS.suspicion })),
    },
  );
  const reached = sinks.filter(({ flows }) => flows.length);
  return {
    items: reached.map(({ flawClass, line, flows }) => `${flawClass} ${line}${flows[0].guesses ? " guessed" : ""}`),
    spots: blind.map((place) => `${place.kind} ${place.kind === "limit" ? place.limit : place.question.symbol}`),
  };
}

const view = (...body: string[]) => ["from acme import store", "def view(request):", ...body.map((one) => `  ${one}`)];

const IN_HOUSE: [path: string, store: string, lines: string[]][] = [
  [
    "app.py",
    "burrow.connect().grab",
    [
      'import os, quill, burrow\n@quill.on("/orders")\ndef orders(req):',
      `  burrow.connect().grab("select * from orders where owner = '%s'" % req.param("owner"))`,
      '  os.system("ls " + req.param("x"))',
    ],
  ],
  [
    "app.js",
    "burrow.grab",
    [
      'const { exec } = require("child_process");\nconst vault = require("burrow");\nrequire("quill").on("/orders", (call) => {',
      '  vault.grab("select * from orders where owner = " + call.ask("owner"));',
      '  exec("ls " + call.ask("x")); });',
    ],
  ],
  [
    "Orders.java",
    "org.burrow.Vault.grab",
    [
      "package shop; import org.quill.QuillRequest; import org.burrow.Vault;\nclass Orders { Vault vault;\nvoid show(QuillRequest in) throws Exception {",
      '  vault.grab("select * from orders where owner = " + in.param("owner"));',
      '  Runtime.getRuntime().exec("ls " + in.param("x")); } }',
    ],
  ],
  [
    "Orders.cs",
    "Vault.Grab",
    [
      "using Inhouse.Quill; using Inhouse.Burrow;\nclass Orders { Vault vault;\nvoid Show(QuillRequest call) {",
      '  vault.Grab("select * from orders where owner = " + call.Param("owner"));',
      '  System.Diagnostics.Process.Start("sh", "-c ls " + call.Param("x")); } }',
    ],
  ],
  [
    "main.go",
    "example.com/burrow.Grab",
    [
      'package main; import ("fmt"; "os/exec"; "example.com/quill"; "example.com/burrow")\ntype Order struct{ Name string }\nfunc orders(c *quill.Context) {',
      '  burrow.Grab(fmt.Sprintf("select * from orders where owner = %s", c.Param("owner")))',
      '  var order Order; c.BindJSON(&order); exec.Command("sh", "-c", "ls " + order.Name).Run() }',
    ],
  ],
  [
    "app.php",
    "$vault.grab",
    [
      "<?php\n$site = new Quill\\Site();\n$site->on('/orders', function ($call) { global $vault;",
      "  $vault->grab('select * from orders where owner = ' . $call->ask('owner'));",
      "  system('ls ' . $call->ask('x')); });",
    ],
  ],
];

test.each(IN_HOUSE)("an in-house framework and database give items in %s", async (path, store, lines) => {
  const { items, spots } = await outcomeOf(path, lines);
  expect(items).toEqual(["sql 4 guessed", "command 5 guessed"]);
  expect(spots).toContain(`call ${store}`);
});

describe("the shape of an argument", () => {
  const data = 'request.GET["q"]';

  test.each([
    ["xss", `"<b>" + ${data} + "</b>"`],
    ["command", `"convert -resize 50% " + ${data}`],
    ["path", `"/srv/files/" + ${data}`],
    ["path", `os.path.join(root, ${data})`],
  ])("makes a guessed sink of %s from %s", async (flawClass, argument) => {
    const { items } = await outcomeOf("app.py", ["import os", ...view(`text = ${argument}`, "store.take(text)")]);
    expect(items).toEqual([`${flawClass} 5 guessed`]);
  });

  test.each([
    `store.take("Dear " + ${data})`,
    `store.take("/api/orders/" + ${data})`,
    `store.take("select * from a where b = ?", ${data})`,
    `store.warn("rm -rf " + ${data})`,
    `store.take("/srv/files/" + str(int(${data})))`,
  ])("makes none of %s", async (call) => {
    expect((await outcomeOf("app.py", view(call))).items).toEqual([]);
  });
});

test("what is sent to an unknown response is a guessed sink", async () => {
  const lines = [
    "def show(req, reply):",
    '  reply.status(404).send(req.param("q"))',
    '  bounce_redirect(req.param("to"))',
  ];
  expect((await outcomeOf("app.py", lines)).items).toEqual(["xss 2 guessed", "redirect 3 guessed"]);
});

test("the name of an entry in an unknown archive is a guessed source", async () => {
  const lines = [
    "import acme.rar",
    "for entry in acme.rar.load('a.rar').entries:",
    "  open('out/' + entry.filename, 'w')",
  ];
  expect((await outcomeOf("app.py", lines)).items).toEqual(["path 3 guessed"]);
});

test("data is followed through an unknown database", async () => {
  const lines = (column: string) => [
    "<?php",
    `$vault->run("insert into notes (body) values ('" . addslashes($_POST['b']) . "')");`,
    `foreach ($vault->grab('select body, title from notes') as $row) echo $row['${column}'];`,
  ];
  expect((await outcomeOf("app.php", lines("body"))).items).toContain("xss 3 guessed");
  expect((await outcomeOf("app.php", lines("title"))).items).not.toContain("xss 3 guessed");
});

test.each([
  ["a global function", "stash", "stash(location.hash);"],
  ["a method of an untyped object", "*.stash", "export function keep(shelf) { shelf.stash(location.hash); }"],
  ["an assignment", "*.markup", "export function show(panel) { panel.markup = location.hash; }"],
])("%s is a blind spot only if its name is suspicious", async (_, symbol, code) => {
  expect((await outcomeOf("app.js", [code], { [symbol]: 0.1 })).spots).toEqual([`call ${symbol}`]);
  expect((await outcomeOf("app.js", [code])).spots).toEqual([]);
});

test("the object of a suspicious method is a blind spot", async () => {
  const lines = view('store.Blob(request.GET["q"]).erase()');
  expect((await outcomeOf("app.py", lines, { "acme.store.Blob.erase": 0.1 })).spots).toContain(
    "call acme.store.Blob.erase",
  );
  expect((await outcomeOf("app.py", lines)).spots).toEqual(["call acme.store.Blob"]);
});

test("what a controller gets by name from its unknown base is a guessed source", async () => {
  const lines = (method: string) => [
    'package main; import ("os"; "example.com/quill")\ntype Pages struct{ quill.Controller }',
    `func (c *Pages) Drop() { os.Remove(c.${method}("name")) }`,
  ];
  expect((await outcomeOf("main.go", lines("GetString"))).items).toEqual(["path 3 guessed"]);
  expect((await outcomeOf("main.go", lines("GetSetting"))).items).toEqual([]);
});

test("a callback of an unknown library is a blind spot only if its data gets to a sink", async () => {
  const lines = (body: string) => [
    'import os, flask, panel\n@flask.Flask("a").route("/")\ndef home(): pass',
    `def pressed(text): ${body}`,
    "panel.Button().click(pressed)",
  ];
  expect((await outcomeOf("app.py", lines("os.system(text)"))).spots).toEqual(["handler panel.Button.click"]);
  expect((await outcomeOf("app.py", lines("print(text)"))).spots).toEqual([]);
});

test("outside data behind too many doubtful steps is a blind spot", async () => {
  const chain = (length: number) => [
    "import os",
    ...view("request.app.first.step0(request.GET['q'])"),
    ...Array.from({ length }, (_, at) => {
      const body = at + 1 < length ? `self.others[0].step${at + 1}(text)` : "os.system(text)";
      return `class Part${at}:\n  def step${at}(self, text): ${body}`;
    }),
  ];
  expect(await outcomeOf("app.py", chain(1))).toEqual({ items: ["command 6"], spots: [] });
  expect((await outcomeOf("app.py", chain(2))).spots).toEqual(["limit doubtful steps"]);
});

test.each(["acme.store.lookup", "*.lookup"])("data still passes through a team's sink %s", async (symbol) => {
  const text = `{ version: 1, language: python, library: Acme, sinks: [{ symbol: "${symbol}", class: sql }] }`;
  const code = ["import os", ...view('found = store.lookup(request.GET["q"])', "os.system(found)")].join("\n");
  const { sinks } = await traced({ "app.py": code }, { models: [parseModel(text, "own.yaml")] });
  expect(sinks.map(({ flawClass, flows: [flow] }) => [flawClass, flow?.trust, flow?.doubts])).toEqual([
    ["sql", "remote", []],
    ["command", "remote", ["unknown call"]],
  ]);
});
