import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { labelsOf } from "../../bench/ordinary/labels.js";
import { rankerExamples } from "../../bench/ranker/examples.js";
import { confidenceFrom } from "../../src/detectors/injection/ranking/confidence.js";
import { rankFrom } from "../../src/detectors/injection/ranking/rank.js";
import { shippedRanking } from "../../src/detectors/injection/ranking/stored.js";
import { explain, scan } from "../../src/index.js";
import { calibrate } from "../../src/lab/ranker/calibrate.js";
import { fitRanker } from "../../src/lab/ranker/fit.js";
import { fitChoices } from "../../src/math/conditional-logit.js";
import { seeded } from "../../src/math/random.js";
import { mean } from "../../src/math/statistics.js";
import { range } from "../../src/system/collections.js";
import { kenscan } from "../support/cli.js";
import { folder, reference } from "../support/files.js";
import { placesOf } from "./support.js";

describe("fitting", () => {
  test("a conditional logit has SciPy's weights", () => {
    const { choices, means, precisions, weights } = reference("choices");
    const given = choices.map(({ features, counts, right, weight }) => ({
      weight,
      alternatives: features.map((row, at) => ({
        features: Float64Array.from(row),
        count: counts[at],
        isRight: right[at],
      })),
    }));
    const fitted = fitChoices(given, { means: Float64Array.from(means), precisions: Float64Array.from(precisions) });
    for (const [at, weight] of weights.entries()) expect(fitted[at]).toBeCloseTo(weight, 4);
  });

  test("the shipped ranker and confidence are what the stored examples give", () => {
    const examples = rankerExamples();
    expect({ version: 1, ranker: fitRanker(examples), calibration: calibrate(examples) }).toEqual(shippedRanking());
  });

  test("no application is in both parts", () => {
    const fitted = new Set(labelsOf("fitting").map(({ repo }) => repo));
    expect(labelsOf("final").filter(({ repo }) => fitted.has(repo))).toEqual([]);
  });

  test("trees that were chosen for a CVE do not raise the base rate", () => {
    const flow = { ruleRank: 1, signals: [] };
    const labelled = range(40).map((at) => ({ ...flow, repo: `r${at}`, cwe: "CWE-89", right: at < 10 }));
    const flows = [true, false].map((isFlaw) => ({ ...flow, isFlaw, count: isFlaw ? 9 : 1 }));
    const lists = range(100).map((at) => ({ group: `g${at}`, flows }));
    expect(rankFrom(flow, fitRanker({ labelled, lists }))).toBeCloseTo(0.25, 2);
  });

  test.each([1, 2])("confidence stays under the true share, and near it (seed %i)", (seed) => {
    const random = seeded(seed);
    const ruleRanks = [0.2, 0.5, 1];
    const truthOf = (ruleRank: number) => 0.6 * ruleRank;
    const labelled = range(450).map((at) => {
      const ruleRank = ruleRanks[at % 3];
      return { repo: `r${at}`, cwe: "CWE-89", ruleRank, signals: [], right: random() < truthOf(ruleRank) };
    });
    const [ranker, calibration] = [fitRanker({ labelled, lists: [] }), calibrate({ labelled, lists: [] })];
    const shortfalls = ruleRanks.map((ruleRank) => {
      const rank = rankFrom({ ruleRank, signals: [] }, ranker);
      return truthOf(ruleRank) - (confidenceFrom(rank, [], calibration) as number);
    });
    expect(Math.min(...shortfalls)).toBeGreaterThan(-0.03);
    expect(mean(shortfalls)).toBeLessThan(0.15);
  });
});

test("confidence is null for a class or a doubt that hardly any labelled flow had", () => {
  expect(confidenceFrom(0.5, ["class xss", "trust remote", "sure"])).toBeGreaterThan(0);
  expect(confidenceFrom(0.5, ["class xxe", "trust remote", "sure"])).toBeNull();
  expect(confidenceFrom(0.5, ["class xss", "trust remote", "doubt base"])).toBeNull();
});

describe("in a scan", () => {
  const head = "import requests\nfrom flask import Flask, request\napp = Flask(__name__)\n";
  const settings = { "kenscan.json": '{ "injectionThreshold": 0.25 }' };
  const files = {
    ...settings,
    "avatars.py": `${head}@app.route("/avatar")\ndef avatar():\n    requests.get(request.args["from"])\n`,
    "installer.py": `${head}@app.route("/connect")\ndef check_connection():\n    requests.get(request.args["to"])\n`,
  };

  test("a flow with no doubt is a review item where its confidence is too low, and says why", async () => {
    const { findings, review } = await scan([], { cwd: folder(files) });
    expect([placesOf(findings), placesOf(review)]).toEqual([["avatars.py:6"], ["installer.py:6"]]);
    expect(review[0]).toMatchObject({ strength: "direct", rank: findings[0].rank });
    expect(review[0].confidence).toBeLessThan(findings[0].confidence as number);
    expect(review[0].basis).toMatch(/below the threshold of 0.25, .*an installer.*; the endpoint seems to exist/);
  });

  test.each([
    ["its sink", "def fetch(url):\n    requests.get(url)", 'fetch(request.args["to"])'],
    ["its source too", 'def fetch():\n    requests.get(request.args["to"])', "fetch()"],
  ])("a page is a finding even if an installer shares %s", async (_, helper, call) => {
    const view = (name: string) =>
      `${head}from net import fetch\n@app.route("/${name}")\ndef ${name}():\n    ${call}\n`;
    const alone = { ...settings, "net.py": `${head}${helper}\n`, "installer.py": view("check_connection") };
    expect(await scan([], { cwd: folder(alone) })).toMatchObject({ findings: [], review: [{ strength: "direct" }] });
    for (const page of ["avatars.py", "pictures.py"]) {
      const { findings } = await scan([], { cwd: folder({ ...alone, [page]: view("avatar") }) });
      expect(findings).toMatchObject([{ entryPoints: [{}, {}] }]);
      expect(findings[0].trace?.map(({ path }) => path)).not.toContain("installer.py");
    }
  });

  test("by default it takes several signals to keep a flow from blocking", async () => {
    const unrouted = `${head}def check_connection():\n    requests.get(request.args["to"])\n`;
    const { findings, review } = await scan([], { cwd: folder({ "a.py": unrouted, "installer.py": unrouted }) });
    expect([placesOf(findings), placesOf(review)]).toEqual([["a.py:5"], ["installer.py:5"]]);
  });

  test("the folders above a repository do not lower a confidence", async () => {
    const cwd = folder({ "setup/tools/shop/.git/HEAD": "", "setup/tools/shop/avatars.py": files["avatars.py"] });
    const [inside] = (await scan([], { cwd: join(cwd, "setup/tools/shop") })).findings;
    expect((await scan(["setup/tools/shop"], { cwd })).findings).toMatchObject([{ signals: inside.signals }]);
  });

  test("signals come from what a value is called, and not from comments or the sink's name", async () => {
    const signalsIn = async (code: string) =>
      (await scan([], { cwd: folder({ "a.js": code }), injectionThreshold: 0 })).findings[0].signals;
    const route = (body: string) => `const app = require("express")();\napp.post("/a", (req, res) => {\n${body}\n});`;
    const through = (line: string) => route(`const name = req.body.name;\n${line}\nres.send(text);`);
    expect(await signalsIn(route("res.send(req.body.html);"))).toContain("meant as markup");
    expect(await signalsIn(route("res.send(req.body.name); // html"))).not.toContain("meant as markup");
    expect(await signalsIn("document.body.innerHTML = location.hash;")).not.toContain("meant as markup");
    expect(await signalsIn(through("const text = config.greeting + name;"))).toContain("through a setting");
    expect(await signalsIn(through('const text = "Hello " + name; // config'))).not.toContain("through a setting");
  });

  test("the settings move the threshold, and the option overrules them", async () => {
    const cwd = folder({ ...files, "kenscan.json": '{ "injectionThreshold": 0.9 }' });
    expect(await scan([], { cwd })).toMatchObject({ blocked: false, review: [{}, {}] });
    const { stdout, status } = await kenscan(["scan", "--format", "json", "--injection-threshold", "0"], { cwd });
    expect([status, placesOf(JSON.parse(stdout).findings)]).toEqual([1, ["avatars.py:6", "installer.py:6"]]);
    expect(await explain("installer.py", 6, { cwd, injectionThreshold: 0 })).toMatchObject({ outcome: "finding" });
    await expect(scan([], { cwd, injectionThreshold: 2 })).rejects.toThrow("between 0 and 1");
  });

  test("where confidence is unknown, a flow with no doubt is a finding at any threshold", async () => {
    const view = "import pickle\ndef view(request):\n    pickle.loads(request.body)\n";
    const { findings } = await scan([], { cwd: folder({ "views.py": view }), injectionThreshold: 1 });
    expect(findings).toMatchObject([{ confidence: null }]);
  });
});
