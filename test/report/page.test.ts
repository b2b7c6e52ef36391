import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { formatReport, type ScanResult } from "../../src/index.js";
import { partsOf } from "../../src/report/scan-page/folders.js";
import { hasBrowser, openPage } from "../support/browser.js";
import { folder } from "../support/files.js";
import { SHOP, scanned } from "./support.js";

let shop: ScanResult;
beforeAll(async () => {
  shop = await scanned(SHOP);
});

async function opened(result: ScanResult) {
  const { page, events } = await openPage(join(folder({ "a.html": formatReport(result, "html") }), "a.html"));
  const box = (name: string) => page.getByRole("checkbox", { name });
  const shown = async () => (await page.locator(".item:visible summary code").allInnerTexts()).sort();
  return { page, events, box, shown };
}

test.each([
  [
    ["a/x.py", "b/y.py", "z.py"],
    ["a", "b", "."],
  ],
  [
    ["src/main/web/A.java", "src/main/db/B.java", "src/main/db/sql/C.java", "ui/d.js"],
    ["src/main/web", "src/main/db", "src/main/db", "ui"],
  ],
  [
    ["app/a.py", "app/b.py"],
    ["app", "app"],
  ],
])("the components of %j are %j", (paths, parts) => {
  expect(paths.map((path) => partsOf(paths).get(path))).toEqual(parts);
});

describe.runIf(hasBrowser)("in a browser", () => {
  test("ticks widen within a filter, and narrow across filters", async () => {
    const { page, box, shown } = await opened(shop);
    const atFirst = ["jobs/run.py:19", "store/orders.py:4", "web/page.js:2", "web/views.py:21"];
    expect(await shown()).toEqual(atFirst);
    await box("SQL injection").check();
    expect(await shown()).toEqual(["store/orders.py:4"]);
    await box("Command injection").check();
    expect(await shown()).toEqual(["jobs/run.py:19", "store/orders.py:4"]);
    await box("critical").check();
    expect(await shown()).toEqual(["jobs/run.py:19"]);
    await box("store").check();
    expect(await shown()).toEqual([]);
    await page.getByRole("button", { name: "Clear the filters" }).click();
    expect(await shown()).toEqual(atFirst);

    // A filter also finds the items that were folded under their cause.
    await box("web").focus();
    await page.keyboard.press("Space");
    expect(await shown()).toEqual(["web/page.js:2", "web/page.js:3", "web/page.js:4", "web/views.py:21"]);
  });

  test("a path is stepped along by button, by key and by row", async () => {
    const { page, events } = await opened(shop);
    const item = page.locator(".item", { hasText: "store/orders.py:4" });
    const view = item.locator(".view:visible");
    const markedLine = () => view.locator("mark").innerText();
    expect(await view.innerText()).toMatch(/Step 1 of 4.*# Who is asking\?/s);
    expect(await markedLine()).toContain('request.args["customer"]');
    await view.getByText("Next").click();
    expect(await markedLine()).toContain("find(customer)");
    await page.keyboard.press("ArrowDown");
    expect(await markedLine()).toContain("query = f");
    await item.getByRole("radio", { name: "sink at store/orders.py:4" }).check();
    expect(await view.innerText()).toContain("Step 4 of 4");
    await view.getByText("Back").click();
    expect(await view.innerText()).toContain("Step 3 of 4");

    const others = await page.locator(".item:not(:has-text('store/orders.py')) .view:visible b").allInnerTexts();
    expect(others).toEqual([expect.stringContaining("Step 1 "), expect.stringContaining("Step 1 ")]);
    expect([events, await page.locator("script").count()]).toEqual([[], 0]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  });

  test("a stored result without the code around its steps can be stepped along", async () => {
    const findings = shop.findings.map(({ traceContext, ...item }) => item);
    const { page } = await opened({ ...shop, findings });
    const view = page.locator(".item", { hasText: "store/orders.py:4" }).locator(".view:visible");
    await view.getByText("Next").click();
    expect((await view.locator("pre").innerText()).trim()).toBe("10find(customer)");
  });

  test("a first step leads to its item, and opens it", async () => {
    const { page } = await opened(shop);
    const item = page.locator(".item", { hasText: "web/page.js:2" });
    expect(await item.getAttribute("open")).toBeNull();
    await page.getByRole("link", { name: "Review 3 possible flaws" }).click();
    await item.locator(".path").waitFor();
    expect(await item.getAttribute("open")).toBe("");
  });

  test("it follows the reader's choice of light or dark", async () => {
    const { page } = await opened(shop);
    const paper = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    expect(await paper()).toBe("rgb(255, 255, 255)");
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await paper()).toBe("rgb(13, 17, 23)");
  });

  test("a folder's name and the code around a step stay text", async () => {
    const name = '"><img src=x> } * { display: none';
    const code = '# </pre><img src=y></style>\nos.system(request.args["a"])\n';
    const { page, events, box, shown } = await opened(await scanned({ [`${name}/a.py`]: code, "b/b.py": code }));
    await box(name).check();
    expect(await shown()).toEqual([`${name}/a.py:2`]);
    expect(await page.locator(".view:visible").innerText()).toContain("# </pre><img src=y></style>");
    expect([events, await page.locator("img").count()]).toEqual([[], 0]);
  });
});
