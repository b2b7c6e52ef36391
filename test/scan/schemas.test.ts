import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { schemas } from "../../scripts/schemas.js";
import { modelSchema } from "../../src/flow/models/schema.js";
import { settingsSchema } from "../../src/scan/settings.js";
import { readJson, root } from "../support/files.js";

const shipped = { settings: readJson(root, "schemas/settings.json"), model: readJson(root, "schemas/model.json") };
const [fitsSettings, fitsModel] = Object.values(shipped).map((schema) => new Ajv({ strict: false }).compile(schema));

test("schemas/ is what scripts/schemas.js writes", () => {
  expect(shipped).toEqual(schemas);
});

test("an editor accepts every shipped model", () => {
  const paths = readdirSync(join(root, "models"), { recursive: true }).filter((path) => /\/.*\.yaml$/.test(path));
  expect(paths.length).toBeGreaterThan(50);
  expect(paths.filter((path) => !fitsModel(parse(readFileSync(join(root, "models", path), "utf8"))))).toEqual([]);
});

test.each([
  [true, { sinks: [{ symbol: "a.b", class: "sql", at: 0 }] }],
  [true, { sanitisers: [{ symbol: ["a.b", "a.c"], classes: "all" }] }],
  [false, { sinks: [{ symbol: "a.b", class: "sqli" }] }],
  [false, { sinks: [{ symbol: "a b", class: "sql" }] }],
  [false, { sanitisers: [{ symbol: "a.b", classes: [] }] }],
  [false, { sanitizers: [] }],
])("an editor and a scan agree on a model: %s %j", (isValid, rows) => {
  const model = { version: 1, language: "python", library: "Acme", ...rows };
  expect([fitsModel(model), modelSchema.safeParse(model).success]).toEqual([isValid, isValid]);
});

test.each([
  [true, { $schema: "./settings.json", notApplicable: [{ cve: "CVE-2020-1234", reason: "not built" }] }],
  [false, { threshold: 80 }],
  [false, { excludes: [] }],
])("an editor and a scan agree on settings: %s %j", (isValid, settings) => {
  expect([fitsSettings(settings), settingsSchema.safeParse(settings).success]).toEqual([isValid, isValid]);
});
