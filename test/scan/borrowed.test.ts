import { expect, test } from "vitest";
import { formatText, scan } from "../../src/index.js";
import { looksReleased } from "../../src/source/borrowed.js";
import { folder } from "../support/files.js";
import { placesOf } from "./support.js";

const STORED = "function show(link) { tip.innerHTML = link.getAttribute('title'); }\n";
const REMOTE = "document.write(decodeURIComponent(location.hash));\n";

test.each([
  ["/*! Slider | MIT */", true],
  ["// Slider v2.1", true],
  ["/* Slider 1.10.2 */", true],
  ["(function (make) { if (define.amd) define(make); })", true],
  ["/* Licensed under the Apache License, Version 2.0 */", false],
  ["// either version 2.1 of the License", false],
  ["const version = '1.2.3';", false],
])("%s is the start of a release: %s", (text, isReleased) => expect(looksReleased(text)).toBe(isReleased));

test("copies, builds and examples list what a request reaches, and count the rest", async () => {
  const cwd = folder({
    "static/page.js": STORED,
    "static/menu.js": STORED,
    "static/slider.js": `/*! Slider v2.1 */\n${STORED}${REMOTE}`,
    "dist/page.js": STORED,
    "examples/page.js": STORED,
  });
  const result = await scan([], { cwd });
  expect(result.findings).toEqual([]);
  expect(placesOf(result.review).sort()).toEqual(["static/menu.js:1", "static/page.js:1", "static/slider.js:3"]);
  expect(formatText(result)).toContain(
    "Not listed: 3 lesser items in copied libraries, builds, examples and migrations.",
  );
  for (const path of ["dist", "examples", "static/slider.js"])
    expect(await scan([path], { cwd })).toMatchObject({ review: [{}], summary: { inBorrowed: 0 } });
});
