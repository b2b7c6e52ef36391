import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  digestOfShippedRoles,
  openRoleModel,
  roleModelOf,
  SHIPPED_ROLES,
} from "../../src/detectors/injection/roles/model.js";
import { namesIn } from "../../src/detectors/injection/roles/names.js";
import { decodeRoles, encodeRoles } from "../../src/detectors/injection/roles/stored.js";
import { wordsIn } from "../../src/detectors/injection/roles/words.js";
import { shippedModels } from "../../src/flow/models/load.js";
import type { ModelLanguage } from "../../src/flow/models/vocabulary.js";
import type { Signature } from "../../src/flow/trace/signature.js";
import { fitRoles } from "../../src/lab/roles/fit.js";
import { examplesOfModels } from "../../src/lab/roles/from-models.js";
import { sha256 } from "../../src/math/hash.js";
import { encodeTensors } from "../../src/math/safetensors.js";

function call(language: ModelLanguage, symbol: string, argument?: string): Signature {
  return { language, kind: "call", ...namesIn(language, symbol), argument };
}

const marker = (language: ModelLanguage, symbol: string): Signature => ({ ...call(language, symbol), kind: "marker" });

describe("the shipped role model, on libraries that do not exist", () => {
  const cases: [Signature, string][] = [
    [call("java", "com.acme.db.SqlSession.executeQuery", "0"), "sql"],
    [call("python", "acme.http.HttpClient.get", "url"), "ssrf"],
    [call("javascript", "acme-files.readFile", "0"), "path"],
    [call("csharp", "Acme.Web.HttpResponse.Redirect", "0"), "redirect"],
    [call("php", "Acme.Http.Request.getQueryParams"), "source"],
    [call("go", "acme.dev/web.Request.FormValue"), "source"],
    [marker("python", "acme.App().route"), "source"],
    [call("java", "com.acme.log.Logger.info", "0"), "neither"],
    [call("java", "com.acme.text.StringUtils.isEmpty", "0"), "neither"],
    [call("csharp", "Acme.Orders.Order.SetName", "0"), "neither"],
  ];

  test("answers mixed questions in their order", async () => {
    const guesses = await openRoleModel().guess(cases.map(([signature]) => signature));
    expect(guesses.map(({ role }) => role)).toEqual(cases.map(([, role]) => role));
  });

  test("tells a query from its bound values by what is passed", async () => {
    const given = (...clues: string[]) => ({
      ...call("go", "acme.dev/db.DB.Query", "1"),
      clues: ["count:2", ...clues],
    });
    const [text, value] = await openRoleModel().guess([
      given("first:Parameter", "form:Concat", "name:sql", "text:select", "text:from", "text:where", "mark:quote"),
      given("first:Text", "form:Parameter", "name:user", "name:id"),
    ]);
    expect(text.role).toBe("sql");
    expect(value.role).not.toBe("sql");
  });

  test.each(["acme.Zorble.frobnicate", "", "名前.呼ぶ", "a".repeat(100_000), "aB".repeat(50_000)])(
    "abstains on names like none that it has seen (%#)",
    async (symbol) => {
      const [guess] = await openRoleModel().guess([call("python", symbol, "0")]);
      expect(guess).toMatchObject({ role: null, zone: "unfamiliar" });
      expect(guess.suspicion).toBeLessThan(0.2);
    },
  );

  test("is the file that its card names, and is small", () => {
    const bytes = readFileSync(SHIPPED_ROLES);
    expect(sha256(bytes)).toBe(digestOfShippedRoles());
    expect(bytes.length).toBeLessThan(3e6);
  });
});

test.each([
  ["listdir", ["list", "dir"]],
  ["fopen", ["open"]],
  ["executescript", ["execute", "script"]],
  ["readFilesSync", ["read", "file"]],
  ["zorble", ["zorble"]],
])("the words of %s", (member, words) => {
  expect(wordsIn(call("python", `acme.${member}`)).member).toEqual(words);
});

test("a fit gives the same bytes again, and guesses the same once stored", async () => {
  const examples = examplesOfModels(shippedModels("go")).filter((_, at) => at % 3 === 0);
  const fitted = await fitRoles(examples, 1);
  const bytes = encodeRoles(fitted);
  expect(sha256(encodeRoles(await fitRoles(examples, 1)))).toBe(sha256(bytes));
  const signatures = examples.filter((_, at) => at % 10 === 0).map(({ signature }) => signature);
  const stored = await roleModelOf(() => decodeRoles(bytes, "roles")).guess(signatures);
  expect(stored).toEqual(await roleModelOf(() => fitted).guess(signatures));
  expect(new Set(stored.map(({ suspicion }) => suspicion)).size).toBeGreaterThan(5);
});

test("a model of another version is refused", () => {
  expect(() => decodeRoles(encodeTensors({}, { version: "1" }), "roles")).toThrow(/another release/);
});
