import { afterEach, expect, test, vi } from "vitest";
import { scan } from "../../src/index.js";
import { Summariser } from "../../src/scan/analyse/summariser.js";
import { placesOf } from "../scan/support.js";
import { folder } from "../support/files.js";

const ERRORS = `run(${"<%#".repeat(300)}`;
const FLAW = 'app.get("/", (req, res) => res.send(req.query.q));\n';

afterEach(() => {
  vi.restoreAllMocks();
});

/** While a.js is read, a minute passes each time that one of these clocks is looked at. */
async function scanWithFast(clocks: string[]) {
  const { analyse } = Summariser.prototype;
  const minutes = { wall: 0, cpu: 0 };
  let isFast = false;
  const read = (clock: "wall" | "cpu") => (isFast && clocks.includes(clock) ? ++minutes[clock] : minutes[clock]);
  vi.spyOn(performance, "now").mockImplementation(() => read("wall") * 60e3);
  vi.spyOn(process, "cpuUsage").mockImplementation(() => ({ user: read("cpu") * 60e6, system: 0 }));
  vi.spyOn(Summariser.prototype, "analyse").mockImplementation(function (this: Summariser, path) {
    isFast = path === "a.js";
    return analyse.call(this, path);
  });
  return scan([], { cwd: folder({ "a.js": ERRORS, "b.js": FLAW }), cache: false });
}

test("a parse that does not end is stopped and named, and the next file is read afresh", async () => {
  const { findings, summary } = await scanWithFast(["wall", "cpu"]);
  expect(summary.skipped).toEqual([{ path: "a.js", reason: expect.stringContaining("the parser was stopped") }]);
  expect(placesOf(findings)).toEqual(["b.js:1"]);
});

test.each(["wall", "cpu"])("%s time alone stops no parse", async (clock) => {
  const { summary } = await scanWithFast([clock]);
  expect(summary.skipped).toEqual([{ path: "a.js", reason: expect.stringContaining("syntax error hides") }]);
});
