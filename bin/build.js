import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COULD_NOT_RUN = 2;
/** All that a build needs of the packages for development, which are many times larger. */
const TOOLS = ["typescript", "@types/node", "esbuild"];

const root = fileURLToPath(new URL("..", import.meta.url));

function editJson(file, edit) {
  writeFileSync(file, JSON.stringify(edit(JSON.parse(readFileSync(file, "utf8")))));
}

/** `copy` lies in the package, so the build finds the dependencies that are installed already. */
function buildCopy(copy) {
  const run = (command) => execSync(command, { cwd: copy, stdio: "pipe" });
  for (const name of readdirSync(root))
    if (!name.startsWith(".") && name !== "node_modules")
      cpSync(join(root, name), join(copy, name), { recursive: true });
  editJson(join(copy, "package.json"), (manifest) => ({
    ...manifest,
    dependencies: {},
    devDependencies: Object.fromEntries(TOOLS.map((name) => [name, manifest.devDependencies[name]])),
  }));
  // The types of the optional packages are not there to check against.
  editJson(join(copy, "tsconfig.json"), (config) => ({
    ...config,
    compilerOptions: { ...config.compilerOptions, noCheck: true },
  }));
  run("npm install --prefix . --global=false --include=dev --include=optional --ignore-scripts --no-audit");
  run("npm run --prefix . --global=false build");
}

/** Makes dist/ whole or not at all, or ends the process. */
export function buildInPlace() {
  console.error("kenscan: it was installed without scripts, so it builds itself once, with tools from npm");
  let copy;
  try {
    copy = mkdtempSync(join(root, ".build-"));
    buildCopy(copy);
    renameSync(join(copy, "dist"), join(root, "dist"));
  } catch (error) {
    // Another first run may have finished before this one.
    if (!existsSync(join(root, "dist"))) {
      const remedy = 'run "kenscan --version" as a user who can write there and reach npm, or install a tarball';
      console.error(`${error.stdout ?? ""}${error.message.trim()}\nkenscan: cannot build in ${root}; ${remedy}`);
      process.exitCode = COULD_NOT_RUN;
    }
  } finally {
    if (copy) rmSync(copy, { recursive: true, force: true });
  }
  if (process.exitCode) process.exit();
}
