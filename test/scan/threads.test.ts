import { setImmediate } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import * as tracer from "../../src/flow/trace/trace.js";
import { scan } from "../../src/index.js";
import { MAX_LINKED_VALUES } from "../../src/languages/parts.js";
import { inTurn } from "../../src/languages/queue.js";
import * as threads from "../../src/scan/decide/threads.js";
import { copyOf, repository, write } from "../support/files.js";
import { fixture, placesOf } from "./support.js";

afterEach(() => vi.restoreAllMocks());

const WITH_ALIAS = {
  "web/tsconfig.json": '{"compilerOptions": {"paths": {"#jobs": ["./lib/jobs.ts"]}}}',
  "web/lib/jobs.ts": 'import { exec } from "child_process";\nexport const run = (text) => exec("ls " + text);',
  "web/page.html": "<script>document.write(location.hash)</script>",
};
const ROUTE = {
  "web/app.ts": `import express from "express";\nimport { run } from "#jobs";\nimport * as odd from "odd";
    express().get("/", (req) => { run(req.query.a); odd.execute(req.query.b); });`,
};

async function bothWays(options) {
  const here = await scan([], { ...options, cache: false });
  vi.spyOn(threads, "isWorthThreads").mockReturnValue(true);
  const trace = vi.spyOn(tracer, "trace");
  expect(await scan([], { ...options, cache: false })).toEqual(here);
  expect(trace).not.toHaveBeenCalled();
  return here;
}

test("threads trace a tree as this one does, with its manifests, a team's models and guesses", async () => {
  const result = await bothWays({ cwd: write(copyOf(fixture("team-model")), { ...WITH_ALIAS, ...ROUTE }) });
  expect(placesOf(result.findings)).toContain("web/lib/jobs.ts:2");
  expect(result.findings.map(({ language }) => language)).toContain("python");
  expect(JSON.stringify([result.review, result.blindSpots])).toContain("odd");
});

test("threads trace both sides of a change, from a subfolder", async () => {
  const { directory, commit } = repository();
  commit("Start", WITH_ALIAS);
  commit("Change", ROUTE);
  const { findings } = await bothWays({ cwd: `${directory}/web`, base: "HEAD~" });
  expect(placesOf(findings)).toEqual(["lib/jobs.ts:2"]);
});

test("the largest program goes first, and no more are linked at once than memory allows", async () => {
  const [events, share] = [[] as string[], MAX_LINKED_VALUES / 10];
  const run = (tenths: number) =>
    inTurn([{ size: tenths * share }], 2, async () => {
      events.push(`start ${tenths}`);
      for (let turn = 0; turn < 4 * tenths; turn++) await setImmediate();
      events.push(`end ${tenths}`);
      if (tenths === 12) throw new Error("failed");
    });
  await Promise.allSettled([1, 7, 2, 12, 6].map(run));
  expect(events.join()).toBe("start 12,end 12,start 7,start 2,end 2,start 1,end 1,end 7,start 6,end 6");
});
