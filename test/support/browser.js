import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";

// .ci/run sets this to the path of a Chromium.
const executablePath = process.env.KENSCAN_TEST_BROWSER;
export const hasBrowser = Boolean(executablePath);

/** Opens a file on a phone's screen. `events` has whatever else the page fetched or logged. */
export async function openPage(path) {
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  const [url, events] = [pathToFileURL(path).href, []];
  page.on("request", (request) => request.url() === url || events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  await page.goto(url);
  return { page, events };
}
