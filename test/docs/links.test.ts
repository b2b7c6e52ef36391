import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/files.js";
import { anchorsIn, linksIn, MANUAL, pagesIn } from "./pages.js";

function resolves(link: string, page: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return existsSync(join(root, target)) && (anchor === undefined || anchorsIn(target).includes(anchor));
}

test.each([...MANUAL, ...pagesIn("bench")])("the links and anchors of %s resolve", (page) => {
  const relative = linksIn(page).filter((link) => !URL.canParse(link));
  expect(relative.filter((link) => !resolves(link, page))).toEqual([]);
});

test("the README links to every page", () => {
  expect(linksIn("README.md")).toEqual(expect.arrayContaining(pagesIn("docs")));
});
