import fc from "fast-check";
import { expect, test } from "vitest";
import { HAZARDS } from "../../src/flow/trace/facts.js";
import { Pattern } from "../../src/flow/trace/patterns.js";
import { range } from "../../src/system/collections.js";
import { outcomeOf, traced } from "./support.js";

const seeded = { seed: 14, numRuns: 150 };

const variable = fc.constantFrom("a", "b", "c", "box.x", "box.y");
const expression = fc.oneof(
  variable,
  fc.constantFrom('"fixed"', "req.query.q"),
  fc.tuple(variable, variable).map(([left, right]) => `${left} + ${right}`),
  fc.tuple(variable, variable).map(([left, right]) => `second(${left}, ${right})`),
  fc.tuple(variable, variable).map(([left, right]) => `(coin() ? ${left} : ${right})`),
);
const { statements } = fc.letrec<{ statement: string; statements: string }>((tie) => ({
  statements: fc.array(tie("statement"), { maxLength: 4 }).map((all) => all.join("\n")),
  statement: fc.oneof(
    { maxDepth: 3 },
    fc.tuple(variable, expression).map(([target, value]) => `${target} = ${value};`),
    fc.tuple(variable, expression).map(([target, value]) => `${target} = ${value};`),
    fc.tuple(tie("statements"), tie("statements")).map(([yes, no]) => `if (coin()) { ${yes} } else { ${no} }`),
    fc
      .tuple(tie("statements"), fc.constantFrom("break", "continue"), tie("statements"))
      .map(([first, jump, rest]) => `while (coin()) { ${first} if (coin()) ${jump}; ${rest} }`),
    fc
      .tuple(tie("statements"), tie("statements"), tie("statements"))
      .map(([first, rest, caught]) => `try { ${first} if (coin()) throw 0; ${rest} } catch { ${caught} }`),
    tie("statements").map((body) => `(() => { ${body} })();`),
  ),
}));

test("no flow is missed that a run of a generated program shows", async () => {
  let flawed = 0;
  const property = fc.asyncProperty(
    statements,
    variable,
    fc.infiniteStream(fc.boolean()),
    async (body, used, coins) => {
      const code = `function second(first, last) { return last; }
      let a = "", b = "", c = ""; const box = { x: "", y: "" };
      ${body}
      child_process.exec(${used});`;
      // The test's own program is the reference, so here it is run.
      let isReached = false;
      const exec = (text: string) => {
        isReached ||= text.includes("!");
      };
      for (const _ of range(40)) {
        let tosses = 0;
        const coin = () => tosses++ < 12 && coins.next().value;
        new Function("req", "coin", "child_process", code)({ query: { q: "!" } }, coin, { exec });
      }
      const { sinks } = await traced({ "app.js": `app.get("/", (req) => {\n${code}\n});` });
      const outcomes = sinks.filter(({ flawClass }) => flawClass === "command").map(outcomeOf);
      flawed += Number(isReached);
      if (isReached) expect(outcomes, code).toEqual(["finding"]);
      if (!code.includes("req.query")) expect(outcomes, code).toEqual(["none"]);
    },
  );
  await fc.assert(property, { ...seeded, numRuns: 400 });
  expect(flawed).toBeGreaterThan(20);
});

const atom = fc.constantFrom(
  "a",
  "\\w",
  "\\d",
  "\\s",
  "\\S",
  "\\W",
  ".",
  "\\.",
  "<",
  "/",
  "[a-z]",
  "[^a-z]",
  "[<>'\"]",
  "[!-/]",
  "[^;|&]",
);
const piece = fc.tuple(atom, fc.constantFrom("", "+", "*", "?", "{2}")).map((parts) => parts.join(""));
const sequence = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(""));
const source = fc.array(sequence, { minLength: 1, maxLength: 2 }).map((options) => options.join("|"));
const texts = fc.array(
  fc.stringOf(fc.constantFrom("a", "1", ...HAZARDS.map(([character]) => character)), { maxLength: 3 }),
  { minLength: 60, maxLength: 60 },
);

test("what a pattern is said to rule out, the language's own matcher rules out", () => {
  const property = fc.property(source, texts, (written, samples) => {
    const pattern = Pattern.parse(written) as Pattern;
    for (const [character, lacking] of HAZARDS) {
      const hazard = character === "." ? ".." : character;
      for (const text of samples.filter((sample) => sample.includes(hazard))) {
        if ((pattern.ifWholeMatches & lacking) === lacking) expect(text).not.toMatch(new RegExp(`^(?:${written})$`));
        if ((pattern.ifNotFound & lacking) === lacking) expect(text).toMatch(new RegExp(written));
        if ((pattern.ifRemoved & lacking) === lacking)
          expect(text.replace(new RegExp(written, "g"), "")).not.toContain(hazard);
      }
    }
  });
  fc.assert(property, { ...seeded, numRuns: 600 });
});

/** Each method calls the next twice, and the last has a check. */
function doubling(depth: number): string {
  const methods = range(depth).map(
    (at) => `String m${at}(String s) { return m${at + 1}(s + "a") + m${at + 1}(s.trim()); }`,
  );
  return `@RestController class A {
    @GetMapping("/") void get(@RequestParam String q) { stmt.executeQuery(m0(q)); }
    ${methods.join("\n")}
    String m${depth}(String s) { if (s.contains(";")) throw new Error(); return s; } }`;
}

test("the work grows with the number of methods, and not with the number of ways through them", async () => {
  for (const depth of [40, 400]) {
    const { sinks, unfinished } = await traced({ "A.java": doubling(depth) }, { budget: 200 * depth });
    expect([sinks.map(outcomeOf), unfinished]).toEqual([["finding"], []]);
  }
});

test("a budget that runs out names the files whose sinks were not settled", async () => {
  expect((await traced({ "A.java": doubling(40) }, { budget: 20 })).unfinished).toEqual(["A.java"]);
});

test("a sink lists each entry point that reaches it, whatever the order of the files", async () => {
  const files = {
    "store.js": "exports.find = (name) => db.query(`select * from t where a = ` + name);",
    "a.js": 'app.get("/a", (req) => require("./store").find(req.query.a));',
    "b.js": '\napp.get("/b", (req) => require("./store").find(req.body.b));',
  };
  const { sinks } = await traced(files);
  expect(sinks.flatMap(({ flows }) => flows.filter(({ isSure }) => isSure).map(({ entry }) => entry))).toEqual([
    { path: "a.js", line: 1 },
    { path: "b.js", line: 2 },
  ]);
  expect((await traced(Object.fromEntries(Object.entries(files).reverse()))).sinks).toEqual(sinks);
});
