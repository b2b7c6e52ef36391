import fc from "fast-check";
import { expect, test } from "vitest";
import { partsOf } from "../../src/languages/parts.js";
import { summarised, traced } from "./support.js";

const service = (name: string) => ({
  [`${name}/routes.js`]: `
    const { run } = require("./jobs.js");
    const { runShared } = require("../tools/jobs.js");
    require("express")().get("/", (req, res) => { run(req.query.a); runShared(req.query.b); });`,
  [`${name}/jobs.js`]: `exports.run = (text) => require("child_process").exec("ls " + text);`,
});
const project = {
  ...service("billing"),
  ...service("shop"),
  "tools/jobs.js": `exports.runShared = (text) => require("child_process").exec("ls " + text);`,
};

const fedByRequests = ({ sinks }) =>
  sinks.filter(({ flows }) => flows.some(({ trust }) => trust === "remote")).map(({ path }) => path);

test("a program within the limit is linked whole", async () => {
  const whole = await traced(project);
  expect(fedByRequests(whole)).toEqual(["billing/jobs.js", "shop/jobs.js", "tools/jobs.js"]);
  expect(whole.blind).toEqual([]);
});

test("past the limit, flows inside a folder are still found, and each cut is a blind spot", async () => {
  const [routes, jobs] = await summarised(service("shop"));
  const inParts = await traced(project, { maxValues: routes.size + jobs.size });
  expect(fedByRequests(inParts)).toEqual(["billing/jobs.js", "shop/jobs.js"]);
  expect(inParts.blind).toMatchObject([
    { kind: "limit", limit: "parts", path: "shop/jobs.js" },
    { kind: "limit", limit: "parts", path: "tools/jobs.js" },
  ]);
});

test("parts hold every file once, keep to the limit, and split no folder that fits", () => {
  const file = fc.record({ folders: fc.array(fc.constantFrom("a/", "b/", "c/"), { maxLength: 3 }), size: fc.nat(40) });
  const total = (some) => some.reduce((sum, { size }) => sum + size, 0);
  const property = fc.property(fc.array(file, { minLength: 1, maxLength: 40 }), fc.nat(120), (drawn, limit) => {
    const files = drawn.map(({ folders, size }, at) => ({ path: `${folders.join("")}${at}.js`, size }));
    const parts = partsOf(files, limit);
    expect(new Set(parts.flat())).toEqual(new Set(files));
    expect(parts.flat()).toHaveLength(files.length);
    for (const part of parts) if (part.length > 1) expect(total(part)).toBeLessThanOrEqual(limit);
    for (const { folders } of drawn) {
      const isInside = ({ path }) => path.startsWith(folders.join(""));
      if (total(files.filter(isInside)) <= limit) expect(parts.filter((part) => part.some(isInside))).toHaveLength(1);
    }
  });
  fc.assert(property, { seed: 1 });
});
