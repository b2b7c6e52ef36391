import { execFile, execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { folder, readJson, repository, root, write } from "./support/files.js";
import { reportOf } from "./support/sarif.js";

// An install must not block the thread: Vitest fails a worker that is silent for a minute.
const execute = promisify(execFile);

// Node's own modules are the only way out for JavaScript.
const NO_NETWORK = `
const refuse = () => { console.error("a connection was opened"); process.exit(9); };
require("node:net").Socket.prototype.connect = require("node:dns").lookup = globalThis.fetch = refuse;
`;

// npm hands its scripts this checkout's settings in the environment.
const isOurs = ([name]) => /^(?:npm_(?!config_(?:registry|cafile|.*proxy))|XDG_)/i.test(name);
const OUTSIDE = Object.fromEntries(Object.entries(process.env).filter((entry) => !isOurs(entry)));

/** A repository with one commit of this checkout's files. */
function release() {
  const { directory, git, commit } = repository();
  // Compressing the packs would be most of a clone's time.
  git("config", "core.compression", "0");
  git("config", "pack.window", "0");
  execFileSync("git", ["checkout-index", "--all", `--prefix=${directory}/`], { cwd: root });
  return { repo: directory, rev: commit("Release") };
}

// .ci/run sets this. It needs the npm registry.
describe.runIf(process.env.KENSCAN_TEST_INSTALL)("installed from its tarball", { timeout: 600_000 }, () => {
  const [cwd, home] = [folder({ "package.json": '{"type":"module"}' }), folder()];
  const env = { ...OUTSIDE, HOME: home };
  const run = (command, args, options) =>
    execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe", ...options });

  beforeAll(async () => {
    const tarball = run("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", cwd], {
      cwd: root,
      env: process.env,
    }).trim();
    const registry = execFileSync("npm", ["config", "get", "registry"], { encoding: "utf8" }).trim();
    await execute(
      "npm",
      ["install", "--no-audit", "--ignore-scripts", "--registry", registry, `./${tarball}`, "@types/node@20"],
      {
        cwd,
        env: { ...env, HOME: folder() },
      },
    );
    cpSync(join(root, "examples"), join(cwd, "src"), { recursive: true });
  }, 600_000);

  test("a scan works, opens no connection, and writes only its own cache", () => {
    const options = {
      cwd,
      env: { ...env, NODE_OPTIONS: `--require ${join(folder({ "guard.cjs": NO_NETWORK }), "guard.cjs")}` },
      encoding: "utf8",
    };
    const before = readdirSync(cwd, { recursive: true });
    const { status, stdout } = spawnSync(join(cwd, "node_modules/.bin/kenscan"), ["scan", "src"], options);
    expect([status, stdout]).toEqual([1, expect.stringContaining("2 findings")]);
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
    expect(
      readdirSync(home, { recursive: true }).filter((path) => !".cache/kenscan/".startsWith(`${path}/`.slice(0, 15))),
    ).toEqual([]);
  });

  test("it is small, and names the line that adds what a scan does not need", () => {
    const files = readdirSync(join(cwd, "node_modules"), { recursive: true, withFileTypes: true });
    const sizes = files.filter((file) => file.isFile()).map((file) => statSync(join(file.parentPath, file.name)).size);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(140e6);
    const refusalOf = (...args) =>
      spawnSync(join(cwd, "node_modules/.bin/kenscan"), args, {
        cwd,
        env: { ...env, OPENAI_API_KEY: "none" },
        encoding: "utf8",
      });
    for (const [name, { status, stderr }] of [
      ["openai", refusalOf("scan", "src", "--confirm", "openai:some-model")],
      ["echarts", refusalOf("audit", "split", "--out", folder())],
      ["onnxruntime-node", refusalOf("scan", "src", "--pack", "roberta-base", "--all")],
    ])
      expect([status, stderr]).toEqual([2, expect.stringContaining(`npm install --ignore-scripts "${name}@^`)]);
  });

  test("init has its CI files and the settings' schema", () => {
    run(join(cwd, "node_modules/.bin/kenscan"), ["init", "--ci", "gitlab", "--exclude", "node_modules/"]);
    expect(readJson(cwd, readJson(cwd, "kenscan.json").$schema).properties).toHaveProperty("baseline");
    for (const name of ["kenscan.json", "kenscan-baseline.json", ".gitlab-ci.yml"]) rmSync(join(cwd, name));
  });

  test("it has the worker, and the library's examples compile and run", () => {
    expect(readdirSync(join(cwd, "node_modules/kenscan/finetune"))).toEqual(["kenscan_finetune", "requirements.txt"]);
    const blocks = [...readFileSync(join(root, "docs/library.md"), "utf8").matchAll(/```ts\n(.*?)```/gs)];
    const examples = Object.fromEntries(blocks.map(([, code], at) => [`example${at}.ts`, code]));
    write(cwd, { ...examples, "other.sarif": JSON.stringify(reportOf([["src/shop/app.py", 1, "CWE-89"]])) });
    run(join(root, "node_modules/.bin/tsc"), [
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      "--skipLibCheck",
      ...Object.keys(examples),
    ]);
    expect(Object.keys(examples).map((name) => run(process.execPath, [name.replace(/ts$/, "js")]))).toEqual([
      expect.stringContaining("CWE-89"),
      expect.stringContaining("unsure"),
      expect.stringMatching(/^0\.\d+/),
    ]);
  });
});

describe.runIf(process.env.KENSCAN_TEST_INSTALL)("installed from a git URL", { timeout: 900_000 }, () => {
  const IMPORTS = ["--input-type=module", "--eval", 'import { scan } from "kenscan"; console.log(typeof scan);'];
  const NOT_BUILDING = expect.not.stringContaining("builds itself");

  async function installed(...options) {
    const cwd = folder({ "package.json": "{}" });
    const run = (command, args, env) =>
      execute(command, args, { cwd, env: { ...OUTSIDE, XDG_CACHE_HOME: folder(), ...env } }).catch(
        (failure) => failure,
      );
    const install = ["install", "--no-audit", "--prefix", cwd, ...options, `git+${pathToFileURL(release().repo)}`];
    expect(await run("npm", install, { npm_config_allow_git: "root" })).not.toHaveProperty("code");
    cpSync(join(root, "examples"), join(cwd, "src"), { recursive: true });
    return { cwd, run };
  }

  test("with scripts, npm builds it", async () => {
    const { cwd, run } = await installed("--ignore-scripts=false");
    expect(await run(process.execPath, IMPORTS)).toMatchObject({ stdout: "function\n" });
    const scanned = await run(join(cwd, "node_modules/.bin/kenscan"), ["scan", "src"]);
    expect(scanned).toMatchObject({ code: 1, stdout: expect.stringContaining("2 findings"), stderr: NOT_BUILDING });
  });

  test("without them, and globally, its first run that reaches npm builds it", async () => {
    const { cwd, run } = await installed("--global", "--install-links", "--ignore-scripts");
    const [command, own] = [join(cwd, "bin/kenscan"), join(cwd, "lib/node_modules/kenscan")];
    const before = readdirSync(own);
    const offline = { npm_config_offline: "true", npm_config_cache: folder() };
    expect(await run(command, ["scan", "src"], offline)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("kenscan: cannot build in"),
    });
    expect(readdirSync(own)).toEqual(before);

    const first = await run(command, ["scan", "src", "--format", "json"]);
    expect([first.code, JSON.parse(first.stdout).findings.length]).toEqual([1, 2]);
    expect(readdirSync(own)).toEqual([...before, "dist"].sort());
    const second = await run(command, ["scan", "src", "--format", "json"], offline);
    expect(second).toMatchObject({ code: 1, stdout: first.stdout, stderr: NOT_BUILDING });
    expect(await execute(process.execPath, IMPORTS, { cwd: join(cwd, "lib") })).toMatchObject({ stdout: "function\n" });
    expect(readFileSync(join(own, "dist/index.d.ts"))).toEqual(readFileSync(join(root, "dist/index.d.ts")));
  });
});

test.runIf(process.env.KENSCAN_TEST_INSTALL && process.env.KENSCAN_TEST_PRE_COMMIT)(
  "under pre-commit the hook installs itself, and refuses a flaw",
  async () => {
    const project = repository();
    const config = { repos: [{ ...release(), hooks: [{ id: "kenscan" }] }] };
    cpSync(join(root, "examples"), project.directory, { recursive: true });
    write(project.directory, { ".pre-commit-config.yaml": JSON.stringify(config) });
    project.git("add", ".");
    const options = { cwd: project.directory, env: { ...process.env, PRE_COMMIT_HOME: folder() } };
    const { code, stdout } = await execute(process.env.KENSCAN_TEST_PRE_COMMIT, ["run"], options).catch(
      (failure) => failure,
    );
    expect([code, stdout]).toEqual([1, expect.stringContaining("2 findings")]);
  },
  600_000,
);
