import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import * as tracer from "../../src/flow/trace/trace.js";
import { scan } from "../../src/index.js";
import { placesOf } from "../scan/support.js";
import { branched } from "../support/changes.js";
import { folder } from "../support/files.js";
import { CALLER, since, TOOLS } from "./support.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("a scan from a subfolder follows imports that lead back into it", async () => {
  const repo = branched(
    { "web/__init__.py": "", "web/tools.py": TOOLS },
    { "app.py": CALLER.replace("tools", "web.tools") },
  );
  const { findings } = await since({ directory: join(repo.directory, "web") });
  expect(findings).toMatchObject([{ path: "tools.py", entryPoints: [{ path: "../app.py" }] }]);
});

describe("the work that a change takes", () => {
  test("a base that an earlier scan has traced is not traced again", async () => {
    vi.stubEnv("XDG_CACHE_HOME", folder());
    const repo = branched({ "tools.py": TOOLS }, { "app.py": CALLER });
    repo.git("checkout", "main");
    await scan([], { cwd: repo.directory });
    const trace = vi.spyOn(tracer, "trace");
    const result = await since(repo, { head: "topic" });
    expect([placesOf(result.findings), trace.mock.calls.length]).toEqual([["tools.py:3"], 1]);
    expect(await since(repo, { head: "topic", cache: false })).toEqual(result);
  });
});
