// gosec with its rules for the nine classes. Scans a copy of the working folder and writes $KENSCAN_SARIF.
//
// Its taint rules skip a package that does not compile, so the tree's modules are downloaded and compiled. None is run.
import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { groupBy } from "../../../dist/system/collections.js";
import { writeSarif } from "./sarif.js";

const RULES = "G107,G111,G125,G201,G202,G203,G204,G304,G305,G701,G702,G703,G704,G705,G708,G709,G710";
/** gosec needs only the types, so nothing is optimized. Without paths, the build cache serves every copy of a package. */
const BUILD_FLAGS = "-buildvcs=false -trimpath '-gcflags=all=-N -l -dwarf=false'";

const files = readdirSync(".", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));
const ownFiles = files.filter((path) => !/(?:^|\/)vendor\//.test(path));
const sources = ownFiles.filter((path) => path.endsWith(".go"));
const hasOwn = (name) => ownFiles.some((path) => basename(path) === name);

/** The path by which a tree without go.mod most often imports its own folders. */
function importPathOfTree() {
  const folders = [...new Set(sources.map(dirname))];
  const imports = sources.flatMap((path) => readFileSync(path, "utf8").match(/(?<=")\w+\.\w+\/[\w./-]+(?="$)/gm) ?? []);
  const roots = imports.flatMap((path) =>
    folders.filter((folder) => path.endsWith(`/${folder}`)).map((folder) => path.slice(0, -folder.length - 1)),
  );
  const groups = [...groupBy(roots, (root) => root).values()].filter(([root]) => !root.includes(".."));
  return groups.sort((a, b) => b.length - a.length)[0]?.[0] ?? "example.com/tree";
}

/** Embedded files are often built or binary, so the tree lacks them, and then their package would not compile. */
function copyWithoutEmbedding(copy) {
  cpSync(".", copy, { recursive: true });
  for (const path of sources) {
    const text = readFileSync(path, "latin1");
    if (text.includes("//go:embed"))
      writeFileSync(join(copy, path), text.replaceAll("//go:embed", "//no:embed"), "latin1");
  }
}

/** Modules come from the module proxy alone, never from a host that the tree names. */
function proxies() {
  const setting = execFileSync("go", ["env", "GOPROXY"], { cwd: tmpdir(), encoding: "utf8" }).trim();
  return setting.replace(/[,|]direct$/, "").replace(/^direct$/, "off");
}

/** Makes the copy loadable, and returns the environment in which it is. gosec itself finds each folder's go.mod. */
function prepare(copy, gopath, importPath) {
  const safe = { CGO_ENABLED: "0", GOTOOLCHAIN: "local", GOVCS: "*:off", GOPROXY: proxies(), GOSEC_AI_PROVIDER: "" };
  const env = { ...process.env, ...safe, GOFLAGS: BUILD_FLAGS };
  if (!hasOwn("go.mod")) {
    if (existsSync("vendor")) return { ...env, GO111MODULE: "off", GOPATH: gopath };
    execFileSync("go", ["mod", "init", importPath], { cwd: copy, env });
    spawnSync("go", ["mod", "tidy", "-e"], { cwd: copy, env });
  }
  const isPinned = hasOwn("go.work") || files.some((path) => path.endsWith("vendor/modules.txt"));
  return isPinned ? env : { ...env, GOFLAGS: `${BUILD_FLAGS} -mod=mod` };
}

/** gosec's SARIF leaves out what it could not load. Its JSON has that, by file or folder. */
function notificationsOf(errors, copy) {
  return Object.entries(errors).map(([path, [{ error }]]) => {
    const uri = path.startsWith(`${copy}/`) ? relative(copy, path) : undefined;
    const locations = uri && [{ physicalLocation: { artifactLocation: { uri } } }];
    return { level: "warning", message: { text: error.replaceAll(`${copy}/`, "") }, locations };
  });
}

const gopath = realpathSync(mkdtempSync(join(tmpdir(), "kenscan-gosec-")));
try {
  const importPath = hasOwn("go.mod") ? "tree" : importPathOfTree();
  const copy = join(gopath, "src", importPath);
  const sarif = join(gopath, "report.sarif");
  copyWithoutEmbedding(copy);
  const env = prepare(copy, gopath, importPath);
  const reports = ["-fmt=sarif", `-out=${sarif}`, "-stdout", "-verbose=json"];
  const json = execFileSync("gosec", [`-include=${RULES}`, "-no-fail", ...reports, "./..."], {
    cwd: copy,
    env,
    maxBuffer: 2 ** 29,
  });
  const { Stats: stats, "Golang errors": errors } = JSON.parse(json);
  const notifications = notificationsOf(errors ?? {}, copy);
  if (!stats.files) throw new Error(`gosec loaded no package. ${notifications[0]?.message.text ?? ""}`);
  const log = JSON.parse(readFileSync(sarif, "utf8"));
  log.runs[0].invocations = [{ executionSuccessful: true, toolExecutionNotifications: notifications }];
  await writeSarif(log, { G107: "CWE-918" });
} finally {
  rmSync(gopath, { recursive: true });
}
