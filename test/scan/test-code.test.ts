import { expect, test } from "vitest";
import { explain, formatText, scan } from "../../src/index.js";
import { isTestCode } from "../../src/source/test-paths.js";
import { folder } from "../support/files.js";
import { FLAW, fixture, placesOf, repositoryOf } from "./support.js";

const cwd = fixture("tests-apart");

test.each(
  `test/a.js a/tests/b.py a/__tests__/b.ts spec/a.js e2e/a.ts __mocks__/fs.js cypress/support/a.js a/src/test/java/A.java
  src/it/A.java a.test.tsx a.spec.js test_a.py a_test.py a/conftest.py Shop.Tests/A.cs Shop.UnitTests/A.cs setup.py
  gulpfile.babel.js Gruntfile.js webpack.config.js vite.config.ts rollup.config.prod.mjs karma.conf.js
  tests_e2e/a.py integration-tests/a.js UnitTests/A.cs Shop/UnitTests.cs Shop/UnitTest1.cs`.split(/\s+/),
)("%s is test code", (path) => expect(isTestCode(path)).toBe(true));

test.each(
  `latest.py contest/a.js testimonials/a.js src/testing/a.py SpeedTest.java test_page.js it/a.js app.config.js
  src/main/java/acme/spec/A.java src/main/java/acme/test/A.java views/setup.py LabTests.cs test_results/a.py`.split(
    /\s+/,
  ),
)("%s is not", (path) => expect(isTestCode(path)).toBe(false));

test("tests are no callers, their flaws are counted, and their syntax errors are no gap", async () => {
  const result = await scan([], { cwd });
  expect(placesOf(result.findings)).toEqual(["shop/latest.py:7", "shop/setup.py:7"]);
  expect(result.review).toMatchObject([{ path: "shop/tools.py", entryPoints: [{ path: "shop/tools.py" }] }]);
  expect(result).toMatchObject({ complete: true, summary: { inTests: 2 } });
  expect(formatText(result)).toContain("Not listed: 2 items in tests and build scripts.");
});

test("tests that are all that was named are judged as the product", async () => {
  expect(placesOf((await scan(["tests"], { cwd, injectionThreshold: 0 })).findings)).toEqual([
    "tests/test_tools.py:10",
  ]);
  expect((await scan(["tests", "shop"], { cwd })).summary.inTests).toBe(1);
  expect(await explain("tests/test_tools.py", 10, { cwd, injectionThreshold: 0 })).toMatchObject({
    outcome: "finding",
  });
});

test("a change to tests alone counts its new flaws, and lists them if the tests are named", async () => {
  const { directory, commit } = repositoryOf("tests-apart");
  commit("Change", { "tests/more.py": FLAW });
  expect(await scan([], { cwd: directory, base: "main" })).toMatchObject({ findings: [], summary: { inTests: 1 } });
  expect(placesOf((await scan(["tests"], { cwd: directory, base: "main" })).findings)).toEqual(["tests/more.py:3"]);
});

test("tests that are scanned alone get their guesses, though a scan of the tree has traced them without", async () => {
  const view = 'import acme\nfrom flask import request\ndef view():\n    acme.frobnicate(request.args["q"])\n';
  const cwd = folder({ "app.py": "pass\n", "tests/server.py": view });
  await scan([], { cwd });
  expect((await scan(["tests"], { cwd })).blindSpots).toMatchObject([{ name: "acme.frobnicate" }]);
});
