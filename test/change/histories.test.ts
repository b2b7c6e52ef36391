// Random histories of a made-up application. It knows which route reaches which sink, so it says what each change adds.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatReport, type Item, type ScanOptions, scan } from "../../src/index.js";
import { unique } from "../../src/system/collections.js";
import { placesOf } from "../scan/support.js";
import { storedPack } from "../support/changes.js";
import { folder, repository, write } from "../support/files.js";
import { type Flaw, flawsOf } from "./histories/application.js";
import { EDITS, firstVersion, LONE_EDITS, type Pick } from "./histories/edits.js";
import { SPELLINGS, type Written, written } from "./histories/write.js";

const EFFORT = Number(process.env.KENSCAN_FUZZ ?? 1);
const ALL_EDITS = { ...EDITS, ...LONE_EDITS };
type EditName = keyof typeof ALL_EDITS;

const namesOf = (edits: object) => fc.constantFrom(...(Object.keys(edits) as EditName[]));
// A function that loses one sink and gains another looks like one whose sink was made safe, so the split counts as a copy.
const mixture = fc
  .array(namesOf(EDITS), { minLength: 1, maxLength: 5, size: "max" })
  .filter((edits) => !(edits.includes("split a sink from its route") && edits.includes("add a flow")));
const change = fc.record({
  edits: fc.oneof({ arbitrary: mixture, weight: 5 }, { arbitrary: fc.tuple(namesOf(LONE_EDITS)), weight: 1 }),
  way: fc.constantFrom("base", "head", "staged", "diff"),
});
const history = fc.record({
  changes: fc.array(change, { minLength: 1, maxLength: 8, size: "max" }),
  choices: fc.infiniteStream(fc.noBias(fc.nat(1_000))),
});

const keyOf = ({ route, sink }: Flaw) => `route ${route} to sink ${sink}`;
const sinksOf = (flaws: Flaw[], { sinks }: Written) => unique(flaws.map(({ sink }) => sinks.get(sink))).sort();

function flawsIn(findings: Item[], { sinks, routes }: Written): Flaw[] {
  return findings.flatMap((item) => {
    const [sink] = [...sinks].find(([, place]) => place === placesOf([item])[0]) ?? [-1];
    return (item.entryPoints ?? []).map(({ path, line }) => ({ sink, route: routes.get(`${path}:${line}`) ?? -1 }));
  });
}

function workTree() {
  const { directory: cwd, git } = repository();
  const scanned = (options?: ScanOptions) => scan([], { cwd, pack: storedPack, ...options });
  const saved = (text: string) => join(folder({ file: text }), "file");
  const stage = ({ files }: Written) => {
    for (const name of readdirSync(cwd)) if (name !== ".git") rmSync(join(cwd, name));
    write(cwd, files);
    git("add", "-A");
  };
  const diff = (...options: string[]) => `${git("diff", "--cached", ...options)}\n`;
  const commit = () => git("commit", "--allow-empty", "-m", "Change");
  /** Scans what is staged in one of the four ways, and commits it. */
  const scanChange = async (way: string) => {
    if (way === "head") commit();
    const options: Record<string, () => ScanOptions> = {
      base: () => ({ base: "HEAD" }),
      head: () => ({ base: "HEAD~", head: "HEAD" }),
      staged: () => ({ staged: true }),
      diff: () => ({ diff: saved(diff("-C", "-U0")) }),
    };
    const result = await scanned(options[way]());
    if (way !== "head") commit();
    return result;
  };
  return { scanned, saved, stage, diff, commit, scanChange };
}

test.each(Object.entries(SPELLINGS))(
  "in %s, a change and a baseline report the difference between two whole scans",
  async (language, spelling) => {
    const seen = { blocked: 0, passedWithFlaws: 0 };
    const property = fc.asyncProperty(history, async ({ changes, choices }) => {
      const pick: Pick = (options) => options[choices.next().value % options.length];
      const { scanned, saved, stage, diff, commit, scanChange } = workTree();
      const app = firstVersion(pick);
      stage(written(app, spelling));
      commit();
      let whole = await scanned();

      for (const { edits, way } of changes) {
        const [before, baseline] = [flawsOf(app).map(keyOf), saved(formatReport(whole, "baseline"))];
        for (const edit of edits) ALL_EDITS[edit](app, pick);
        const [now, flaws] = [written(app, spelling), flawsOf(app)];
        const added = sinksOf(
          flaws.filter((flaw) => !before.includes(keyOf(flaw))),
          now,
        );
        stage(now);

        const story = `${edits.join(", ")}:\n${diff()}\n`;
        whole = await scanned({ baseline });
        const all = [...whole.findings, ...whole.accepted.filter(({ outcome }) => outcome === "finding")];
        expect(flawsIn(all, now).map(keyOf).sort(), `${story}the whole scan`).toEqual(flaws.map(keyOf).sort());
        expect(placesOf(whole.findings).sort(), `${story}with the baseline`).toEqual(added);
        const { findings, complete } = await scanChange(way);
        expect([placesOf(findings).sort(), complete], `${story}the change`).toEqual([added, true]);
        if (flaws.length) seen[added.length ? "blocked" : "passedWithFlaws"]++;
      }
    });
    await fc.assert(property, { numRuns: 6 * EFFORT, seed: language.length, endOnFailure: true });
    expect(Math.min(seen.blocked, seen.passedWithFlaws)).toBeGreaterThan(3);
  },
  120_000 * EFFORT,
);
