import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { windowsOf } from "../src/embedding/windows.js";
import { declaredLocals } from "../src/languages/c/locals.js";
import { tokenize } from "../src/languages/c/tokens.js";
import { readCode, readSnippet } from "../src/languages/c/units.js";
import { normalisedText } from "../src/source/unit.js";
import { FIXED } from "./support/pairs.js";

const AFTER = "\nint after(void) { return 0; }\n";
const namesIn = async (source) => (await readCode(source)).units.flatMap(({ name }) => name ?? []);

describe("a function is a unit, and so is the one after it", () => {
  test.each([
    ["K&R", "int\nold(a, b)\n  int a;\n  char *b;\n{ return a; }", ["old"]],
    ["K&R without a type", "old(a) struct s *a; { return 1; }", ["old"]],
    ["a macro before the name", "API_EXPORT int API_CALL open_it(int a) { return a; }", ["open_it"]],
    ["a macro around the type", "EXPORT(int) open_it(int a) { return a; }", ["open_it"]],
    ["a macro around the name", "int PREFIX(open_it)(int a) { return a; }", ["PREFIX(open_it)"]],
    ["a macro as the head", "HANDLER(on_open) { run(); }", ["HANDLER(on_open)"]],
    ["an annotation", "void unlock(struct lock *l) __releases(l) { drop(l); }", ["unlock"]],
    ["a macro after the parameters", "void stop(int code) NO_THROW { quit(code); }", ["stop"]],
    ["a returned function pointer", "int (*pick(int n))(int) { return table[n]; }", ["pick"]],
    ["two heads", "#ifdef A\nint two(int a) {\n#else\nint two(void) {\n#endif\n return 0;\n}", ["two"]],
    ["two openings", "int f(int a) {\n#if A\n if (a) {\n#else\n if (!a) {\n#endif\n a++; }\n return a; }", ["f"]],
    ["a disabled opening", "int f(int a) {\n#if 0\n if (a) {\n#endif\n return a; }", ["f"]],
    ["a syntax error", "int broken(int a) { if (a { return ]; } }", ["broken"]],
    ["a missing closing brace", "int broken(int a) { if (a) { return 1; }", ["broken"]],
    ["an extra closing brace", "int broken(int a) { return a; } }", ["broken"]],
    ["braces in text", `int f(void) { puts("}"); /* } */ return '{'; }`, ["f"]],
    ["a raw string", 'int f() { puts(R"x(")} )x"); }', ["f"]],
    ["data", "struct s t[] = { {1}, {2} };\nenum e { A };\ntypedef struct ALIGNED(16) { int a; } s;", []],
    ["extern C", 'extern "C" { int f(void) { return 1; } }', ["f"]],
    ["members", "namespace n { class A : B { public: A() : x{1}, y(2) {} ~A() {} }; }", ["A::A", "A::~A"]],
    [
      "operators",
      "struct A { int operator[](int) {} void operator()() {} bool operator==(A) const {} };",
      ["A::operator[]", "A::operator()", "A::operator=="],
    ],
    ["a template", "template <class T> std::vector<T> Box<T>::all() const { return {}; }", ["Box<T>::all"]],
  ])("%s", async (_, source, names) => {
    expect(await namesIn(source + AFTER)).toEqual([...names, "after"]);
  });
});

test("units know their lines, and top-level code comes last", async () => {
  const { units } = await readCode("#include <a.h>\n\n/* about */\nstatic int\nf(void)\n{\n}\nint x;\n");
  expect(units).toMatchObject([
    { name: "f", startLine: 4, endLine: 7 },
    { name: null, startLine: 1, endLine: 8 },
  ]);
});

test("normalised code has one statement a line", async () => {
  const { statements } = await readSnippet("int f(int*p){for(;;)if(!p)return -1;else{p[0]++;/*c*/}}");
  expect(normalisedText(statements)).toBe("int f(int *p) {\nfor (;;)\nif (!p)\nreturn -1;\nelse {\np[0]++;\n}\n}");
});

test("locals are the parameters and the declared names", async () => {
  const unit = await readSnippet("int f(int a, char *b[]) { size_t c = g(a, h), *d; for (int i = 0;;) total = c; }");
  expect([...declaredLocals(unit)]).toEqual(["a", "b", "c", "d", "i"]);
});

describe("properties", () => {
  test("layout and comments never change the normalised code", async () => {
    const words = tokenize(FIXED).map(({ text }) => text);
    const gap = fc.constantFrom(" ", "\n", "\r\n\t", " /* { */ ", " // }\n", " \\\n");
    const expected = normalisedText((await readSnippet(FIXED)).statements);
    await fc.assert(
      fc.asyncProperty(fc.array(gap, { minLength: words.length, maxLength: words.length }), async (gaps) => {
        const { statements } = await readSnippet(words.map((word, at) => word + gaps[at]).join(""));
        expect(normalisedText(statements)).toBe(expected);
      }),
    );
  });

  test("every token of any text is in exactly one unit", async () => {
    const piece = fc.constantFrom(
      ..."{ } ( ) ; , f int class namespace operator : :: = template < > \n#if\n \n#else\n \n#endif\n".split(" "),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 60, size: "max" }), async (pieces) => {
        const source = pieces.join(" ");
        const { units } = await readCode(source);
        expect(units.flatMap(({ statements }) => statements.flat()).length).toBe(tokenize(source).length);
      }),
      { numRuns: 1_500 },
    );
  });

  test("windows fit, and leave nothing out", () => {
    const rule = { capacity: 20, cost: (statement) => statement.length };
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 }), (lengths) => {
        const statements = lengths.map((length) => Array.from({ length }, () => ({ text: "x" })));
        const windows = windowsOf(statements, rule).map((window) => window.flat());
        expect(Math.max(...windows.map(({ length }) => length))).toBeLessThanOrEqual(20);
        expect(new Set(windows.flat()).size).toBe(statements.flat().length);
      }),
    );
  });
});
