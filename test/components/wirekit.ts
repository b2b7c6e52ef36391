import { join } from "node:path";
import { lockLibraries, rebuildPack } from "../../src/index.js";
import { range } from "../../src/system/collections.js";
import { folder, repository, root } from "../support/files.js";

// Two made-up libraries with histories and advisories, and a pack that is built from them as the shipped one is.

export type Files = Record<string, string>;

/** Functions that differ from each other, and from their other revisions, only in their numbers. */
export function functions(prefix: string, seed: number, count: number, revised: number[] = []): string {
  const one = (at: number) => `int ${prefix}_step${at}(struct ${prefix}_state *state, int value)
{
    if (value > ${seed + at})
        state->total += ${prefix}_weight(state, value) * ${revised.includes(at) ? 7 : 3};
    state->steps = state->steps * ${seed + 31 * at} + value;
    return state->total;
}
`;
  return range(count).map(one).join("\n");
}

export const LENGTH_CHECK = "    if (length > sizeof frame->body)\n        return WK_TOO_LONG;\n";
export const DEPTH_CHECK = "    if (depth > WK_MAX_DEPTH)\n        return WK_TOO_DEEP;\n";
export const COUNT_CHECK = "    if (count > WK_MAX_CHILDREN)\n        return WK_TOO_WIDE;\n";

const frame = (check: string, name: string) => `int ${name}(struct wirekit_frame *frame, const unsigned char *input)
{
    unsigned length = input[0] * 256 + input[1];
    frame->kind = wirekit_kind_of(input[2], input[3]);
${check}    memcpy(frame->body, input + 4, length);
    frame->body_length = length;
    wirekit_count_bytes(frame->stats, length + 4);
    return WK_OK;
}
`;

const tree = (depthCheck: string, countCheck: string) => `int wirekit_walk(struct wirekit_node *node, int depth)
{
    struct wirekit_node *child = node->first_child;
    node->visits = node->visits + 1;
${depthCheck}    for (; child; child = child->next_sibling)
        wirekit_walk(child, depth + 1);
    return WK_OK;
}

int wirekit_grow(struct wirekit_node *node, unsigned count)
{
    node->generation = wirekit_next_generation(node->pool);
${countCheck}    node->slots = wirekit_allocate(node->pool, count * sizeof *node->slots);
    node->slot_count = count;
    return WK_OK;
}
`;

const pad = (size: string) => `#define WK_PADDED(frame, block) \\
    ((frame)->body_length + (block) - (frame)->body_length % (block) + ${size} + WK_TRAILER_SIZE(frame))
`;

export const VERSIONS = ["1.0.0", "1.1.0", "1.2.0", "1.3.0", "2.0.0"];

/**
 * - CVE-2020-1001: a length is not checked. Fixed in 1.2.0, in a function that had another name in 1.0.0.
 * - CVE-2020-1002: two checks in tree.c, which came with 1.1.0. Fixed in 1.3.0.
 * - CVE-2020-1003: no known patch. Fixed in 2.0.0.
 * - CVE-2020-1004: a macro. Fixed in 1.3.0.
 */
export function wirekit(version: string, fixed: string[] = []): Files {
  const age = VERSIONS.indexOf(version);
  const has = (cve: string, since: number) => age >= since || fixed.includes(cve);
  const reader = frame(has("CVE-2020-1001", 2) ? LENGTH_CHECK : "", age ? "wirekit_read_frame" : "wirekit_parse");
  const walker = has("CVE-2020-1002", 3) ? tree(DEPTH_CHECK, COUNT_CHECK) : tree("", "");
  return {
    "include/wirekit.h": `#define WIREKIT_VERSION "${version}"\n`,
    "src/frame.c": `${reader}\n${functions("wirekit", 100, 12)}`,
    "src/state.c": functions("wirekit", 1_000, 24, range(4 * age)),
    "src/pad.c": `${pad(has("CVE-2020-1004", 3) ? "WK_HEADER_SIZE" : "0")}\n${functions("wirekit", 5_000, 3)}`,
    ...(age > 0 && { "src/tree.c": `${walker}\n${functions("wirekit", 9_000, 3)}` }),
  };
}

export function crumb(): Files {
  return { "crumb.c": `#define CRUMB_VERSION "0.4"\n${functions("crumb", 70_000, 6)}` };
}

export function osv(id: string, introduced: string, fixed: string): string {
  const ranges = [{ type: "SEMVER", events: [{ introduced }, { fixed }] }];
  return JSON.stringify({
    id,
    modified: `${id.slice(4, 8)}-06-01T00:00:00Z`,
    severity: [{ type: "CVSS_V3", score: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H" }],
    affected: [{ package: { name: "wirekit", purl: "pkg:github/acme/wirekit" }, ranges }],
    references: [{ type: "PACKAGE", url: "https://github.com/acme/wirekit" }],
  });
}

function writeHistories(clones: string): void {
  const library = repository(join(clones, "acme+wirekit"));
  const fixesBefore = { "1.2.0": ["CVE-2020-1001"], "1.3.0": ["CVE-2020-1002", "CVE-2020-1004"] };
  for (const [at, version] of VERSIONS.entries()) {
    const fixes = fixesBefore[version] ?? [];
    for (const [done, cve] of fixes.entries())
      library.commit(`Fix ${cve}`, wirekit(VERSIONS[at - 1], fixes.slice(0, done + 1)));
    library.commit(`Release ${version}`, wirekit(version));
    library.git("tag", `v${version}`);
  }
  const small = repository(join(clones, "acme+crumb"));
  small.commit("Start", crumb());
  repository(join(clones, "acme+advisories")).commit("Publish", {
    "CVE-2020-1001.json": osv("CVE-2020-1001", "0", "1.2.0"),
    "CVE-2020-1002.json": osv("CVE-2020-1002", "1.1.0", "1.3.0"),
    "CVE-2020-1003.json": osv("CVE-2020-1003", "0", "2.0.0"),
    "CVE-2020-1004.json": osv("CVE-2020-1004", "0", "1.3.0"),
  });
}

export async function buildPack() {
  const [clones, work] = [folder(), folder()];
  writeHistories(clones);
  const catalogue = folder({
    "wirekit.yaml": `repositories: [{ url: "https://github.com/acme/wirekit", tags: "^v(.*)$" }]
version: [{ file: include/wirekit.h, macro: WIREKIT_VERSION }]`,
    "crumb.yaml": `repositories: [{ url: "https://github.com/acme/crumb" }]
version: [{ file: crumb.c, macro: CRUMB_VERSION }]`,
    "sources/advisories.yaml": '[{ url: "https://github.com/acme/advisories" }]',
    "sources/patches.yaml": "[]",
  });
  const [lock, pack] = [join(work, "lock.json"), join(work, "pack")];
  const options = { catalogue, clones, from: join(root, "test/stored/pack-1") };
  await lockLibraries(lock, options);
  await rebuildPack(lock, { ...options, out: pack });
  return { pack, lock, options };
}

export function under(directory: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${directory}/${path}`, text]));
}

export function without(files: Files, ...paths: string[]): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));
}
