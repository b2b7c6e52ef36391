import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";
import { cacheHome } from "../../src/system/cache.js";
import { folder, removeFolders } from "./files.js";

fc.configureGlobal({ seed: 1, numRuns: 60 });
// PyTorch is too large to install again for each run.
process.env.UV_CACHE_DIR ??= join(cacheHome(), "uv");
process.env.XDG_CACHE_HOME = folder();
// No test may reach a real service, whatever the machine is set up with.
for (const name of Object.keys(process.env)) if (/^(?:ANTHROPIC|OPENAI)_/.test(name)) delete process.env[name];
afterAll(removeFolders);
