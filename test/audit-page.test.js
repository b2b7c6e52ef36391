import { join } from "node:path";
import { expect, test } from "vitest";
import { oracle, predictionsFile } from "./support/audits.js";
import { hasBrowser, openPage } from "./support/browser.js";
import { kenscan } from "./support/cli.js";
import { folder } from "./support/files.js";
import { madeUpPairs, splitOf } from "./support/pairs.js";

const MARKUP = "<img src=x onerror=alert(1)></summary></svg>";

test.runIf(hasBrowser)("the page draws its charts, fetches nothing, and shows users' text as text", async () => {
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

  const { page, events } = await openPage(join(out, "report.html"));
  expect(events).toEqual([]);
  expect(await page.locator("img, script").count()).toBe(0);
  expect(await page.locator(".opening").innerText()).toContain(`${MARKUP} can be trusted`);
  expect(await page.locator("pre").first().innerText()).toContain(MARKUP);
  expect(
    await page
      .getByRole("img", { name: /embedding space/ })
      .locator("path")
      .count(),
  ).toBeGreaterThan(200);
  expect(await page.locator("svg:visible").count()).toBe(8);
  expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined/);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
});
