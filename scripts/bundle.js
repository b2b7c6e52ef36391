// Writes dist/bundle/, which src/system/bundle.ts loads. It runs last in a build.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { tuneV8 } from "../dist/cli/tuning.js";
import { digestOfAnalysingCode } from "../dist/scan/analyse/cache-files.js";
import { writeAtomically } from "../dist/system/atomic.js";
import { BUNDLE_FILES, compileBundle, loadBundle } from "../dist/system/bundle.js";
import { unique } from "../dist/system/collections.js";
import { packagePath, peerVersions } from "../dist/system/package.js";

/** These are optional, or need their own files, or talk to the network and so should get their updates. */
const LEFT_OUT = [...Object.keys(peerVersions), "tinypool", "undici"];

/** Through zod's `z`, esbuild cannot see which parts are used, and keeps the messages of fifty languages. */
const trimZod = {
  name: "trim-zod",
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace('import { z } from "zod"', 'import * as z from "zod"'),
    }));
  },
};

/** esbuild leaves tagged templates as they are, and one other character doubles the script's size in memory. */
function inAscii(script) {
  return script.replace(/[\u0080-\uffff]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

async function bundled() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath("."),
    entryPoints: ["dist/cli/bundled.js"],
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    external: LEFT_OUT,
    plugins: [trimZod],
    // Names and short lines keep a stack trace readable.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: "none",
    define: { "import.meta.url": "bundleHost.url" },
    banner: { js: '(function (bundleHost) { "use strict"; const { require } = bundleHost, module = {};' },
    footer: { js: "return module.exports; })" },
    metafile: true,
    write: false,
  });
  // A script that comes from bytecode cannot call import().
  const importsOfPackages = new RegExp(`\\bimport\\((?=\\s*"(?:${LEFT_OUT.join("|")})")`, "g");
  const script = outputFiles[0].text.replace(importsOfPackages, "bundleHost.importPackage(");
  return { script: inAscii(script), inputs: Object.keys(metafile.inputs) };
}

function licencesOf(inputs) {
  const packages = unique(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = packages.sort().map((folder) => {
    const read = (name) => readFileSync(packagePath(`${folder}/${name}`), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(packagePath(folder)).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
  });
  return notices.join("\n\n---\n\n");
}

/** V8 compiles a function when it is first called, so a scan of C, Python and JavaScript comes first. */
async function bytecode() {
  const scratch = mkdtempSync(join(tmpdir(), "kenscan-"));
  try {
    process.env.XDG_CACHE_HOME = scratch;
    process.chdir(packagePath("."));
    tuneV8();
    const script = compileBundle();
    const { run } = await loadBundle(script).openProgram();
    const options = ["--fail-on", "never", "--output", join(scratch, "report")];
    await run([process.execPath, "kenscan", "scan", "examples", "scripts", ...options]);
    return script.createCachedData();
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const folder = dirname(BUNDLE_FILES.script);
rmSync(folder, { recursive: true, force: true });
const { script, inputs } = await bundled();
await writeAtomically(join(folder, "LICENSES.txt"), licencesOf(inputs));
await writeAtomically(BUNDLE_FILES.digest, digestOfAnalysingCode());
await writeAtomically(BUNDLE_FILES.script, script);
await writeAtomically(BUNDLE_FILES.bytecode, await bytecode());
