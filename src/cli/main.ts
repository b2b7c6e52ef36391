#!/usr/bin/env node
import { isBundleCurrent, loadBundle } from "../system/bundle.js";
import { tuneV8 } from "./tuning.js";

/** Those of scanning-commands.ts. */
const BUNDLED_COMMANDS = ["scan", "merge", "explain", "triage"];

tuneV8();
const { run } =
  BUNDLED_COMMANDS.includes(process.argv[2]) && isBundleCurrent()
    ? await loadBundle<typeof import("./bundled.js")>().openProgram()
    : await import("./all-commands.js");
await run(process.argv);
