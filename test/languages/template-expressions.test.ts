import { describe, expect, it } from "vitest";
import type { Code, Entry } from "../../src/flow/ir/code.js";
import { partsOf } from "../../src/flow/ir/walk.js";
import { Lowering } from "../../src/languages/common/lowering.js";
import { COMMON, type Dialect } from "../../src/languages/templates/expressions/dialect.js";
import { ExpressionReader } from "../../src/languages/templates/expressions/reader.js";

const PIPES: Dialect = {
  ...COMMON,
  library: "t",
  filter: /\|(?!\|)/y,
  arrow: "=>",
  interpolation: { open: "#{", quotes: '"' },
};
const COLONS: Dialect = { ...PIPES, hasColonArguments: true, conditional: "words", hasLooseNot: true };
const QUESTIONS: Dialect = { ...COMMON, library: "t", filter: /\?(?=\w)/y, conditional: undefined };

const entry = ({ name, value }: Entry) => (name ? `${name}=` : "") + shown(value);

function shown(code: Code): string {
  if (code.kind === "constant") return JSON.stringify(code.value);
  if (code.kind === "name") return code.name;
  if (code.kind === "import") return code.module;
  if (code.kind === "member") return `${shown(code.object)}.${code.name}`;
  if (code.kind === "call") return `${shown(code.callee)}(${code.args.map(entry)})`;
  if (code.kind === "list" || code.kind === "object") return `${code.kind}(${code.entries.map(entry)})`;
  return `${"operator" in code ? code.operator : code.kind}(${partsOf(code).map(shown)})`;
}

const read = (text: string, dialect = PIPES) => new ExpressionReader(text, 1, dialect, new Lowering({})).whole();

describe("a template expression", () => {
  it.each<[string, string, Dialect?]>([
    ["a.b[c].0.d(1, e=f == 2)", "index($a.b,$c).0.d(1,e===($f,2))"],
    ["a or not b and c + 'x' + d", '||($a,&&(!($b),text($c,"x",$d)))'],
    ["order || android", "||($order,$android)"],
    ["a ? b : c ?: null", "if($a,$b,||($c,null))"],
    ["[1, {a: b, 'c': 2.5, d},]", "list(1,object(a=$b,c=2.5,d=$d))"],
    ['"a #{ b|f("}") } c"', 'text("a ",t.f($b,"}")," c")'],
    ["f(a|g(b)|h)[1:]", "t.slice(t.f(t.h(t.g($a,$b))))"],
    ["a|map((k, v) => v.b)", "t.map($a,function(jump($v.b)))"],
    ["a|map(v => v)", "t.map($a,function(jump($v)))"],
    ["a|f:b.c:'d'|g if not e == 1", 'if(!(==($e,1)),t.g(t.f($a,$b.c,"d")),"")', COLONS],
    ["a?f(b)?g.c", "t.g(t.f($a,$b)).c", QUESTIONS],
    ["a.b @ c|f(", "t.unreadable($a,$c)"],
  ])("%s", (text, expected, dialect) => {
    expect(shown(read(text, dialect))).toBe(expected);
  });

  it("keeps the line of each part", () => {
    expect(partsOf(read("[a,\n'\n',\nb]")).at(-1)?.line).toBe(4);
  });

  it.each(["(", "[", "not ", "a ? ", '"#{', "a => "])("refuses endless nesting of %s", (open) => {
    expect(() => read(`${open.repeat(50_000)}x`)).toThrow("nested more than 100 levels");
  });
});
