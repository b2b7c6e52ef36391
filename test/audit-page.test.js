import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { oracle, predictionsFile } from "./support/audits.js";
import { kenscan } from "./support/cli.js";
import { folder } from "./support/files.js";
import { madeUpPairs, splitOf } from "./support/pairs.js";

// .ci/run sets this to the path of a Chromium.
const executablePath = process.env.KENSCAN_TEST_BROWSER;
const MARKUP = "<img src=x onerror=alert(1)></summary></svg>";

test.runIf(executablePath)("the page draws its charts, fetches nothing, and shows users' text as text", async () => {
  const pairs = madeUpPairs(400, { projects: 40 }).map((pair) => ({
    ...pair,
    cwe: [MARKUP],
    vulnerable: pair.vulnerable.replace("return", `puts("${MARKUP}"); return`),
  }));
  const out = folder();
  await kenscan([
    "audit",
    await splitOf(pairs),
    "--predictions",
    predictionsFile(pairs, { [MARKUP]: oracle }),
    "--out",
    out,
  ]);

  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  const events = [];
  page.on("request", (request) => events.push(request.url())).on("console", (message) => events.push(message.text()));
  const url = pathToFileURL(join(out, "report.html")).href;
  await page.goto(url);

  expect(events).toEqual([url]);
  expect(await page.locator("img, script").count()).toBe(0);
  expect(await page.locator(".opening").innerText()).toContain(`${MARKUP} can be trusted`);
  expect(await page.locator("pre").first().innerText()).toContain(MARKUP);
  expect(
    await page
      .getByRole("img", { name: /embedding space/ })
      .locator("path")
      .count(),
  ).toBeGreaterThan(200);
  expect(await page.locator("svg:visible").count()).toBe(7);
  expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined/);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
});
