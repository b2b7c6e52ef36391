import { join } from "node:path";
import { expect, test } from "vitest";
import { merge, scan, triage } from "../../src/index.js";
import { kenscan } from "../support/cli.js";
import { copyOf, folder, write } from "../support/files.js";
import { reportOf } from "../support/sarif.js";
import { fixture, placesOf, repositoryOf, textOf } from "./support.js";

const MODEL = "security/acme.yaml";
const model = textOf("team-model", MODEL);
const withoutSink = model.replace("acme.store.lookup", "acme.store.other");

test("the settings add a team's sinks and sanitisers", async () => {
  const { findings, review } = await scan([], { cwd: fixture("team-model") });
  expect([placesOf(findings), review]).toEqual([["app.py:8"], []]);
});

test.each([
  [{ "kenscan.json": '{"models": ["gone.yaml"]}' }, /no model at gone.yaml/],
  [{ "kenscan.json": '{"models": ["security"]}' }, /cannot read security/],
  [{ "kenscan.json": '{"models": "a.yaml"}' }, /kenscan.json: models/],
  [{ [MODEL]: model.replace("class: sql", "class: sequel") }, /security\/acme.yaml: sinks.0.class/],
  [{ [MODEL]: "sinks: [" }, /security\/acme.yaml: not valid YAML/],
])("a fault gives status 2 (%#)", async (files, message) => {
  const cwd = write(copyOf(fixture("team-model")), files);
  expect(await kenscan(["scan"], { cwd })).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([{ [MODEL]: withoutSink }, { "kenscan.json": "{}" }])(
  "a change is judged by the base's models (%#)",
  async (files) => {
    const { directory: cwd, commit } = repositoryOf("team-model");
    commit("Change", { ...files, "more.py": 'import acme\nacme.store.lookup(request.args["q"])\n' });
    expect(placesOf((await scan([], { cwd, base: "main" })).findings)).toEqual(["more.py:2"]);

    const report = join(folder({ "r.sarif": JSON.stringify(reportOf([["more.py", 2, "CWE-89"]])) }), "r.sarif");
    const verdictOf = async (base?: string) => (await triage([report], { root: cwd, base })).results[0].verdict;
    expect([await verdictOf("main"), await verdictOf()]).toEqual(["likely", "unsure"]);
  },
);

test("shards that had different models do not merge", async () => {
  const cwd = copyOf(fixture("team-model"));
  const first = JSON.stringify(await scan([], { cwd, shard: "1/2" }));
  const second = JSON.stringify(await scan([], { cwd: write(cwd, { [MODEL]: withoutSink }), shard: "2/2" }));
  const out = folder({ "1.json": first, "2.json": second });
  await expect(merge([join(out, "1.json"), join(out, "2.json")])).rejects.toThrow(/not of one scan/);
});
