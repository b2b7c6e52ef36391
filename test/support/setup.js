import fc from "fast-check";
import { afterAll } from "vitest";
import { folder, removeFolders } from "./files.js";

fc.configureGlobal({ seed: 1, numRuns: 60 });
process.env.XDG_CACHE_HOME = folder();
afterAll(removeFolders);
