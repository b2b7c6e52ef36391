// Each folder in fixtures/ is a small project. A line marked `expect:` is a finding, one marked `review:` at least a
// review item, one marked `doubt:` a review item and no finding, and nothing else is reported.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import type { RoleModel } from "../../src/detectors/injection/roles/model.js";
import { type Item, scan } from "../../src/index.js";
import { folder } from "../support/files.js";

const MARK = /[ \t]*(?:\/\/|#) (expect|review|doubt): (CWE-\d+)$/;
const fixtures = fileURLToPath(new URL("fixtures", import.meta.url));

const ABSTAINING: RoleModel = {
  guess: async (signatures) =>
    signatures.map(() => ({ role: null, suspected: "sql", suspicion: 0.1, zone: "unfamiliar", distance: 1 })),
};

function read(project: string) {
  const files: Record<string, string> = {};
  const marks: { place: string; level: string }[] = [];
  for (const entry of readdirSync(project, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())) {
    const path = relative(project, join(entry.parentPath, entry.name));
    const lines = readFileSync(join(project, path), "utf8").split("\n");
    for (const [at, line] of lines.entries()) {
      const [, level, cwe] = MARK.exec(line) ?? [];
      if (level) marks.push({ place: `${path}:${at + 1} ${cwe}`, level });
    }
    files[path] = lines.map((line) => line.replace(MARK, "")).join("\n");
  }
  return { files, marks };
}

const placesOf = (items: Item[]) => items.map(({ path, startLine, cwe }) => `${path}:${startLine} ${cwe}`).sort();
const projects = readdirSync(fixtures).flatMap((kind) =>
  readdirSync(join(fixtures, kind)).map((name) => `${kind}/${name}`),
);

test.each(projects)("%s", async (name) => {
  const { files, marks } = read(join(fixtures, name));
  // The marks say what the engine finds, whatever is learned: a new fit of the ranker or the roles changes none.
  const options = { cwd: folder(files), cache: false, injectionThreshold: 0, roles: ABSTAINING };
  const { findings, review } = await scan(["."], options);
  expect(placesOf([...findings, ...review])).toEqual(marks.map(({ place }) => place).sort());
  expect(placesOf(findings)).toEqual(
    expect.arrayContaining(marks.filter(({ level }) => level === "expect").map(({ place }) => place)),
  );
  const doubted = marks.filter(({ level }) => level === "doubt").map(({ place }) => place);
  expect(placesOf(review)).toEqual(expect.arrayContaining(doubted));
});
