import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { type CatalogueEntry, readCatalogue } from "../../src/lab/libraries/catalogue.js";
import { listingsOf, statedVersions } from "../../src/lab/libraries/contents.js";
import { listReleases } from "../../src/lab/libraries/releases.js";
import { folder, removeFolders, repository } from "../support/files.js";

afterAll(removeFolders);

const clones = folder();
const header = (version: string) => `#define PACK_VERSION "${version}"\n`;
const TAGS = String.raw`^(?:v|PACK_)(\d+)[._](\d+)$`;

/** A repository where the clone of its address would be. */
function cloned(name: string) {
  const url = `https://example.org/acme/${name}`;
  const made = repository(join(clones, `acme+${name}`));
  made.git("remote", "add", "origin", url);
  return { url, ...made };
}

function entryOf(fields: Partial<CatalogueEntry>): CatalogueEntry {
  const version = [{ file: "pack.h", macro: "PACK_VERSION" }];
  return { name: "pack", repositories: [], products: [], aliases: [], exclude: [], version, ...fields };
}

test("matching tags are releases, in order, and the first repository that has a version gives it", async () => {
  const [own, mirror] = [cloned("own"), cloned("mirror")];
  const tagged = ({ git, commit }: typeof own, tag: string) => {
    const id = commit(tag);
    git("tag", "-a", "-m", "release", tag);
    return id;
  };
  const [tenth, ninth] = ["v1.10", "PACK_1_9", "v2.0-rc1", "nightly"].map((tag) => tagged(own, tag));
  const [, oldest] = ["v1.9", "v0.5"].map((tag) => tagged(mirror, tag));
  own.git("tag", "v3.0", "HEAD^{tree}");

  const entry = entryOf({ repositories: [own, mirror].map(({ url }) => ({ url, tags: TAGS })) });
  expect(await listReleases(entry, clones)).toEqual([
    { version: "0.5", url: mirror.url, commit: oldest },
    { version: "1.9", url: own.url, commit: ninth },
    { version: "1.10", url: own.url, commit: tenth },
  ]);
});

test("without tags, a release is the first commit that states its version", async () => {
  const { url, git, commit } = cloned("untagged");
  commit("Start", { "lib/pack.h": "int pack(void);\n" });
  const first = commit("Release", { "lib/pack.h": header("1.0") });
  commit("Declare", { "lib/pack.h": `${header("1.0")}int pack(void);\n` });
  git("checkout", "-b", "stable");
  const mended = commit("Mend", { "lib/pack.h": header("1.0.1") });
  git("checkout", "main");
  const second = commit("Release", { "lib/pack.h": header("1.1") });

  const commitsOf = async (repositories: CatalogueEntry["repositories"]) =>
    (await listReleases(entryOf({ repositories }), clones)).map((release) => release.commit);
  const main = { url, root: "lib" };
  expect(await commitsOf([main])).toEqual([first, second]);
  expect(await commitsOf([main, { ...main, branch: "stable" }])).toEqual([first, mended, second]);
  await expect(listReleases(entryOf({ repositories: [main], version: [] }), clones)).rejects.toThrow("pack needs");
});

test("a release's files are the library's own C and C++", async () => {
  const { url, commit } = cloned("files");
  const own = ["pack.h", "sample/rate.c", "src/pack.c", "src/wrap.cpp"];
  const others = ["README.md", "tests/one.c", "Examples/one.c", "src/third_party/z.c", "src/getopt.c", "contrib/x.c"];
  const paths = [...[...own, ...others].map((path) => `lib/${path}`), "library/outside.c"];
  const release = { version: "1.0", url, commit: commit("All", Object.fromEntries(paths.map((path) => [path, path]))) };

  const entry = entryOf({ repositories: [{ url, root: "lib" }], exclude: ["getopt.*", "/contrib/", "!sample/"] });
  const [{ blobs }] = await listingsOf({ entry, releases: [release], clones });
  expect([...blobs.keys()]).toEqual(own);
  await expect(listingsOf({ entry: entryOf({}), releases: [release], clones })).rejects.toThrow(
    "is not a repository of pack",
  );
});

test("a release states the version of the first marker that gives one", async () => {
  const { url, commit } = cloned("stated");
  const version = [
    { file: "pack.h", macro: "PACK_VERSION" },
    { file: "VERSION", pattern: String.raw`^([\d.]+)` },
  ];
  const statedAfter = async (files: Record<string, string>) => {
    const releases = [{ version: "9", url, commit: commit("Change", files) }];
    const [stated] = await statedVersions({ entry: entryOf({ repositories: [{ url }], version }), releases, clones });
    return stated;
  };
  expect(await statedAfter({})).toBeNull();
  expect(await statedAfter({ "pack.h": header("@VERSION@"), VERSION: "1.0\n" })).toBe("1.0");
  expect(await statedAfter({ "pack.h": header("1.1-DEV") })).toBe("1.1-dev");
});

describe("the catalogue", () => {
  const entry = (tags: string) => `repositories:\n  - url: https://example.org/acme/pack\n    tags: '${tags}'\n`;

  test("reads an entry saved with a byte order mark and CRLF as a clean one", () => {
    const saved = `\ufeff${entry(TAGS).replaceAll("\n", "\r\n")}`;
    expect(readCatalogue(folder({ "pack.yaml": saved }))).toEqual(readCatalogue(folder({ "pack.yaml": entry(TAGS) })));
  });

  test.each([
    ["a faulty pattern", entry("v(1")],
    ["a pattern without a group", entry("v1")],
    ["an unknown field", `${entry(TAGS)}excludes: []\n`],
    ["broken YAML", "repositories: [\n"],
  ])("names the file that has %s", (_, text) => {
    expect(() => readCatalogue(folder({ "pack.yaml": text }))).toThrow("pack.yaml");
  });

  const shipped = readCatalogue();

  test("as shipped, gives each name to one library", () => {
    const names = shipped.flatMap(({ name, aliases }) => [name, ...aliases]);
    expect(names).toContain("zlib");
    expect(names.filter((name, at) => names.indexOf(name) !== at || name !== name.toLowerCase())).toEqual([]);
  });

  test("as shipped, can list every library's releases and tell which root each has", () => {
    const isFaulty = ({ repositories, version }: CatalogueEntry) =>
      repositories.some(({ url, tags, root }) => {
        const hasTwoRoots = repositories.some((other) => other.url === url && other.root !== root);
        return hasTwoRoots || (!tags && version.length === 0);
      });
    expect(shipped.filter(isFaulty).map(({ name }) => name)).toEqual([]);
  });
});
