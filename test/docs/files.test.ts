// The examples of files that a user writes, through the readers that a command uses.
import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parseModels } from "../../src/flow/models/load.js";
import { readCveList } from "../../src/lab/cves/list.js";
import { readMoulds } from "../../src/lab/dataset/moulds/read.js";
import { readCatalogueEntry } from "../../src/lab/libraries/catalogue.js";
import { settingsSchema } from "../../src/scan/settings.js";
import { folder, root } from "../support/files.js";
import { blocksIn, MANUAL } from "./pages.js";

const examplesIn = (language: string) =>
  MANUAL.flatMap((page) => blocksIn(page, language).map((text, at) => ({ page, number: at + 1, text })));

const saved = (name: string, text: string) => join(folder({ [name]: text }), name);

function readYaml(text: string): unknown {
  if (text.startsWith("# libraries/")) return readCatalogueEntry(saved("library.yaml", text));
  if (/^families:/m.test(text)) return readMoulds(dirname(saved("moulds.yaml", text)));
  const isFragment = !/^version:/m.test(text);
  return parseModels(isFragment ? `version: 1\nlanguage: python\nlibrary: Example\n${text}` : text, "the example");
}

async function readJson(text: string): Promise<unknown> {
  const value = JSON.parse(text);
  if (Array.isArray(value)) return readCveList(saved("list.json", text));
  const isRequestOfSecondStage = "code" in value || "symbol" in value;
  return isRequestOfSecondStage ? value : settingsSchema.parse(value);
}

test.each(examplesIn("yaml"))("YAML example $number of $page is accepted", ({ text }) => {
  expect(() => readYaml(text)).not.toThrow();
});

test.each(examplesIn("json"))("JSON example $number of $page is accepted", async ({ text }) => {
  await expect(readJson(text)).resolves.toBeDefined();
});

// install.test.js runs them too, against the tarball.
test("the TypeScript examples type-check against the built package", async () => {
  const examples = Object.fromEntries(examplesIn("ts").map(({ text }, at) => [`example${at}.mts`, text]));
  const cwd = folder(examples);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(root, join(cwd, "node_modules/kenscan"));
  const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023"];
  const check = promisify(execFile)(join(root, "node_modules/.bin/tsc"), [...options, ...Object.keys(examples)], {
    cwd,
  });
  expect(await check.catch((failure) => failure)).toEqual({ stdout: "", stderr: "" });
});
