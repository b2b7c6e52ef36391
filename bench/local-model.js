// Runs the second stage's protocol against llama.cpp's server on this machine. It measures no accuracy.
//   node bench/local-model.js --gguf MODEL.gguf [--server PATH/llama-server]
// Any instruct model in GGUF will do. It fails unless each kind of request gets a valid reply.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { proposeModels, scan } from "../dist/index.js";
import { option, scratch, writeFileIn } from "./support.js";

const START_SECONDS = 120;

const PROJECT = {
  "views.py": `import zorbl
from flask import Flask, request
from shell import run

app = Flask(__name__)

@app.route("/ping")
def ping():
    run(request.args.get("host"))

@app.route("/find")
def find():
    zorbl.quux(request.args.get("name"))
`,
  "shell.py": `import os

def run(host):
    if len(host) < 80 and is_known(host):
        os.system("ping " + host)
`,
};

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function waitFor(server, address) {
  for (let second = 0; second < START_SECONDS && server.exitCode === null; second++) {
    if ((await fetch(`${address}/health`).catch(() => null))?.ok) return;
    await sleep(1_000);
  }
  throw new Error("the server did not start; run it by hand to see why");
}

/** A reply that kenscan refuses is a model's fault, but with no valid one at all the protocol is unproven. */
function report(kind, { calls, failed, tokens }, said) {
  console.log(
    `${kind}: ${calls - failed} of ${calls} replies valid, ${tokens.input} tokens in and ${tokens.output} out`,
  );
  for (const one of said) console.log(`  ${JSON.stringify(one)}`);
  if (calls === failed) process.exitCode = 1;
}

const gguf = option("gguf");
if (!gguf) throw new Error("name a model with --gguf");
const cwd = scratch("local-model");
for (const [path, text] of Object.entries(PROJECT)) writeFileIn(cwd, path, text);

const port = await freePort();
const address = `http://127.0.0.1:${port}`;
const settings = { model: gguf, host: "127.0.0.1", port, threads: 1, parallel: 1, "ctx-size": 2_048, temp: 0, seed: 1 };
const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
const server = spawn(option("server") ?? "llama-server", flags, { stdio: "ignore" });
try {
  await once(server, "spawn");
  await waitFor(server, address);
  Object.assign(process.env, { OPENAI_BASE_URL: `${address}/v1`, OPENAI_API_KEY: "none" });
  const options = { cwd, confirm: `openai:${basename(gguf)}`, confirmBudget: 2, cache: false };

  const { review, confirm } = await scan([], options);
  report(
    "Verdicts",
    confirm,
    review.flatMap(({ secondOpinion }) => secondOpinion ?? []),
  );
  const { proposals, out, confirm: tally } = await proposeModels([], { ...options, out: "proposed.yaml" });
  report("Proposals", tally, proposals);
  if (out) console.log(readFileSync(join(cwd, out), "utf8"));
} finally {
  server.kill();
}
