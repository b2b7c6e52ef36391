import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Item } from "../../src/index.js";
import { copyOf, repository, root } from "../support/files.js";

export function fixture(name: string): string {
  return join(root, "test/scan/fixtures", name);
}

export function textOf(name: string, path: string): string {
  return readFileSync(join(fixture(name), path), "utf8");
}

/** A repository that has the fixture on main, and is on another branch. */
export function repositoryOf(name: string) {
  const repo = repository(copyOf(fixture(name)));
  repo.commit("Start");
  repo.git("checkout", "-b", "topic");
  return repo;
}

export function placesOf(items: readonly Pick<Item, "path" | "startLine">[]): string[] {
  return items.map(({ path, startLine }) => `${path}:${startLine}`);
}

/** A view with one finding, on line 3. */
export const FLAW = 'import os\ndef view(request):\n    os.system(request.GET["q"])\n';
