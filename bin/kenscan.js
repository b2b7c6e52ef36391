#!/usr/bin/env node
// The command. A git URL that was installed without scripts has no dist/, so its first run builds that.
import { existsSync } from "node:fs";

if (!existsSync(new URL("../dist", import.meta.url))) (await import("./build.js")).buildInPlace();
await import("../dist/cli/main.js");
