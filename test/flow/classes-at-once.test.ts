import fc from "fast-check";
import { expect, test } from "vitest";
import { FLAW_CLASSES } from "../../src/flow/models/vocabulary.js";
import { ALL_CLASSES, hasClass } from "../../src/flow/trace/class-sets.js";
import { inSequence, isNoBetter } from "../../src/flow/trace/facts.js";
import { ABSENT, FactsTable } from "../../src/flow/trace/facts-by-class.js";
import { outcomeOf, traced } from "./support.js";

test("facts that are kept for all classes behave as each class's own would", () => {
  const fewBits = fc.array(fc.nat(30), { maxLength: 4 }).map((bits) => bits.reduce((all, bit) => all | (1 << bit), 0));
  const each = fc.array(fewBits, { minLength: FLAW_CLASSES.length, maxLength: FLAW_CLASSES.length });
  const table = new FactsTable(ALL_CLASSES);
  const holds = fc.property(each, each, fc.nat(ALL_CLASSES), (first, second, some) => {
    const [a, b] = [table.listed(first), table.listed(second).only(some)];
    for (const [at, flawClass] of FLAW_CLASSES.entries()) {
      const isPresent = hasClass(some, flawClass);
      expect(a.before(b).of(flawClass)).toBe(isPresent ? inSequence(first[at], second[at]) : ABSENT);
      expect(hasClass(a.covers(b), flawClass)).toBe(isPresent && isNoBetter(first[at], second[at]));
    }
  });
  fc.assert(holds, { seed: 17, numRuns: 200 });
});

test("a helper that two classes share defends one, and its check is not shown for the other", async () => {
  const { sinks } = await traced({
    "app.py": `import html, os
from flask import Flask, request
app = Flask(__name__)

def tidy(text):
    return html.escape(text)

@app.route("/")
def page():
    name = tidy(request.args["name"])
    os.system("ls " + name)
    return "<b>" + name + "</b>"
`,
  });
  expect(sinks.map((sink) => [sink.flawClass, outcomeOf(sink)])).toEqual([
    ["command", "finding"],
    ["xss", "none"],
  ]);
  expect(sinks[0].flows[0].steps.map(({ role }) => role)).not.toContain("checked");
});

test("built text is a review item although a sink of another class gets it", async () => {
  const { sinks } = await traced({
    "app.js": `app.get("/", (req, res) => {
  const query = "select * from orders where id = " + req.query.id;
  require("fs").readFileSync(query.trim());
  acme.lookup(query);
});`,
  });
  expect(sinks.filter(({ flows }) => flows.length).map(({ flawClass, kind }) => [flawClass, kind])).toEqual([
    ["sql", "built"],
    ["path", "modelled"],
  ]);
});
