// A scan that uses the cache must give exactly what one without it gives, whatever has happened since the last scan.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { KenscanError, type ScanOptions, scan } from "../../src/index.js";
import type { Pack } from "../../src/pack/pack.js";
import { openPack, savePack } from "../../src/pack/store.js";
import { buildPack } from "../components/wirekit.js";
import { folder, repository, root, write } from "../support/files.js";
import { OTHER_PATHS, VERSIONS } from "./project.js";

const FUZZ = Number(process.env.KENSCAN_FUZZ ?? 1);

/** Each differs from the one before it in one part, and all have one card. */
const PACKS = {
  first: (pack) => pack,
  "a learned sanitiser": (pack) => ({
    ...pack,
    injection: { ...pack.injection, sanitisers: [{ class: "command", name: "acme.text.defang" }] },
  }),
  "other zones for injection": (pack) => ({
    ...pack,
    injection: { ...pack.injection, geometry: { ...pack.injection.geometry, edges: [1.5, 1.9] } },
  }),
  "other zones for C": (pack) => ({ ...pack, geometry: { ...pack.geometry, edges: [1.5, 1.9] } }),
  "other fixes": (pack) => ({ ...pack, signatures: pack.signatures.toReversed() }),
} satisfies Record<string, (pack: Required<Pack>) => Required<Pack>>;

const SCANS = {
  tree: [[], {}],
  "every unit": [[], { all: true }],
  folders: [["shop", "web/shell", "lib/wk/src"], {}],
  shard: [[], { shard: "1/2" }],
  staged: [[], { staged: true }],
  branch: [[], { base: "main" }],
  commits: [[], { base: "main", head: "topic" }],
} satisfies Record<string, [string[], ScanOptions]>;

type Step =
  | { do: "edit" | "edit unseen"; path: string; version: number }
  | { do: "copy" | "rename"; path: string; to: string }
  | { do: "delete" | "revert" | "shift lines"; path: string }
  | { do: "change pack"; to: keyof typeof PACKS }
  | { do: "commit" | "merge" };

const packFolders = new Map<string, string>();

beforeAll(async () => {
  const { injection } = await openPack(join(root, "test/stored/pack-1-taught"));
  let pack = { ...(await openPack((await buildPack()).pack)), injection } as Required<Pack>;
  for (const [name, variantOf] of Object.entries(PACKS)) {
    pack = variantOf(pack);
    packFolders.set(name, folder());
    await savePack(pack, packFolders.get(name) as string);
  }
});

afterEach(() => {
  vi.unstubAllEnvs();
});

/** The project in a repository, with a pack beside it and an empty cache. */
class Workspace {
  readonly #repo = repository();
  readonly #pack = folder();
  readonly cache = folder();
  /** In whole seconds, which every file system keeps exactly. */
  #clock = 1_600_000_000;

  constructor() {
    vi.stubEnv("XDG_CACHE_HOME", this.cache);
    for (const path of Object.keys(VERSIONS)) this.take({ do: "revert", path });
    this.take({ do: "change pack", to: "first" });
    this.#repo.commit("Start");
    this.#repo.git("checkout", "-b", "topic");
  }

  #write(path: string, text: string, time = this.#clock++): void {
    utimesSync(join(write(this.#repo.directory, { [path]: text }), path), time, time);
  }

  /** A step on a file that is gone brings it back, or does nothing. */
  take(step: Step): void {
    const file = "path" in step ? join(this.#repo.directory, step.path) : "";
    const was = existsSync(file) ? { text: readFileSync(file, "utf8"), time: statSync(file).mtimeMs / 1000 } : null;
    switch (step.do) {
      case "edit":
      case "edit unseen": {
        const texts = VERSIONS[step.path];
        this.#write(step.path, texts[step.version % texts.length], step.do === "edit" ? undefined : was?.time);
        break;
      }
      case "revert":
        for (const other of OTHER_PATHS[step.path] ?? []) rmSync(join(this.#repo.directory, other), { force: true });
        this.#write(step.path, VERSIONS[step.path][0]);
        break;
      case "shift lines":
        if (was) this.#write(step.path, was.text.replace("\n", "\n\n"));
        break;
      case "copy":
      case "rename":
        if (was) this.#write(step.to, was.text, was.time);
        if (step.do === "rename") rmSync(file, { force: true });
        break;
      case "delete":
        rmSync(file, { force: true });
        break;
      case "change pack":
        cpSync(packFolders.get(step.to) as string, this.#pack, { recursive: true });
        break;
      case "commit":
      case "merge":
        this.#repo.commit("Change");
        if (step.do === "merge") this.#repo.git("branch", "--force", "main");
    }
  }

  /** Scans with the cache and without, and gives the result that both must have. A refusal is a result too. */
  async checkedScan(kind: keyof typeof SCANS) {
    const [paths, options] = SCANS[kind];
    if (kind === "staged" || kind === "branch") this.#repo.git("add", "--all");
    const scanWith = (cache: boolean) =>
      scan(paths, { ...options, cwd: this.#repo.directory, pack: this.#pack, cache }).catch((error) => {
        if (error instanceof KenscanError) return error.message;
        throw error;
      });
    const [cached, cold] = [await scanWith(true), await scanWith(false)];
    expect(cached).toStrictEqual(cold);
    return cold;
  }
}

const unseen = (path: string, version = 1): Step => ({ do: "edit unseen", path, version });

// One step for each thing that a key of a cache must hold.
const TOUR: [string, Step][] = [
  ["a pack's sanitisers", { do: "change pack", to: "a learned sanitiser" }],
  ["a pack's zones for injection", { do: "change pack", to: "other zones for injection" }],
  ["a pack's zones for C", { do: "change pack", to: "other zones for C" }],
  ["a pack's fixes", { do: "change pack", to: "other fixes" }],
  ["a team's model", unseen("acme.yaml")],
  ["the settings", unseen("kenscan.json")],
  ["a file's contents", unseen("shop/tools.py")],
  ["a template's contents", unseen("shop/templates/hello.html")],
  ["a template's folder", { do: "rename", path: "web/views/parts/frame.ejs", to: "web/views/layouts/frame.ejs" }],
  ["a manifest that another extends", unseen("web/paths.json")],
  ["a manifest's absence", { do: "delete", path: "web/tsconfig.json" }],
  ["a manifest's return", { do: "revert", path: "web/tsconfig.json" }],
  ["a file's ending", { do: "rename", path: "web/shell/run.ts", to: "web/shell/run.tsx" }],
  ["go.mod", unseen("api/go.mod")],
  ["a file's path", { do: "rename", path: "site/show.php", to: "site/vendor/show.php" }],
  ["a C file's path", { do: "copy", path: "native/frame.c", to: "native/old/frame.c" }],
  ["a C file's contents", unseen("native/frame.c")],
  ["a library's stated version", unseen("lib/wk/include/wirekit.h")],
];

test("each thing that a result depends on changes it, and does so with the cache too", async () => {
  const workspace = new Workspace();
  await workspace.checkedScan("tree");
  let last = await workspace.checkedScan("every unit");
  for (const [what, step] of TOUR) {
    workspace.take(step);
    const now = await workspace.checkedScan("every unit").catch((error) => {
      throw Object.assign(error, { message: `after a change to ${what}: ${error.message}` });
    });
    expect(now, what).toHaveProperty("findings");
    expect.soft(now, what).not.toEqual(last);
    last = now;
  }
  expect(readdirSync(workspace.cache)).toEqual(["kenscan"]);
});

const anyPath = fc.constantFrom(...Object.keys(VERSIONS));
const anyMove = fc.constantFrom(
  ...Object.entries(OTHER_PATHS).flatMap(([path, others]) => others.map((to) => ({ path, to }))),
);
const anyStep = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ do: fc.constantFrom("edit", "edit unseen"), path: anyPath, version: fc.nat(11) }),
  },
  { weight: 2, arbitrary: fc.record({ do: fc.constantFrom("delete", "revert", "shift lines"), path: anyPath }) },
  {
    weight: 2,
    arbitrary: fc.tuple(fc.constantFrom("copy", "rename"), anyMove).map(([verb, move]) => ({ do: verb, ...move })),
  },
  fc.record({ do: fc.constant("change pack"), to: fc.constantFrom(...Object.keys(PACKS)) }),
  fc.record({ do: fc.constantFrom("commit", "merge") }),
) as fc.Arbitrary<Step>;
const anyRound = fc.record({
  steps: fc.array(anyStep, { maxLength: 4 }),
  kind: fc.constantFrom(...(Object.keys(SCANS) as (keyof typeof SCANS)[])),
});

test("after random steps, every kind of scan gives what a cold one does", { timeout: 120_000 * FUZZ }, async () => {
  const history = fc.noBias(fc.array(anyRound, { minLength: 1, maxLength: 16, size: "max" }));
  await fc.assert(
    fc.asyncProperty(history, async (rounds) => {
      const workspace = new Workspace();
      await workspace.checkedScan("tree");
      for (const { steps, kind } of rounds) {
        for (const step of steps) workspace.take(step);
        await workspace.checkedScan(kind);
      }
    }),
    // Shrinking takes many scans, so it is left to long runs.
    { numRuns: 3 * FUZZ, endOnFailure: FUZZ === 1 },
  );
});
