// Real sources on which a scanner of known fixes easily goes wrong. Each case says pass or fail, and what it saw.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { github } from "../projects.js";
import { cli, isChosen, pack, scanTree, textTreeOf } from "../support.js";
import { blockingIn, describeComponent } from "./answers.js";
import { curl, openssl, releaseTree } from "./libraries.js";

/** `scan --cve`, through the command, since its exit status is part of the answer. */
async function ask(library, version, id, isRight) {
  const args = [cli, "scan", "--cve", id, "--pack", pack, "--format", "json"];
  const cwd = await releaseTree(library, version);
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (![0, 1, 3].includes(status)) return { passes: false, saw: `status ${status}: ${stderr.trim()}` };
  const answer = JSON.parse(stdout).cve.status;
  return { passes: isRight(answer, status), saw: `${answer}, status ${status}` };
}

const isOpen = (answer, status) => ["vulnerable", "affected"].includes(answer) && status !== 0;
const isNotCleared = (answer, status) => !["patched", "absent"].includes(answer) && status !== 0;
const isVulnerable = (answer, status) => answer === "vulnerable" && status === 1;

/** Passes unless one of the CVEs that `isWrong` picks blocks, or the components are not those that are `named`. */
async function expectQuiet(tree, isWrong, named) {
  const result = await scanTree(tree);
  const wrong = blockingIn(result).filter(isWrong);
  const places = result.findings
    .filter(({ cve }) => cve.some(isWrong))
    .map(({ path, function: name, precedents }) => `${path} ${name} after ${precedents[0].project}`);
  const isNamed = !named || result.components.map(({ name }) => name).join() === named;
  const components = result.components.map(describeComponent).join(", ") || "no component";
  return {
    passes: !wrong.length && isNamed,
    saw: [`${wrong.join(" ") || "no finding"}`, ...places, components].join("; "),
  };
}

const only = (wrong) => (id) => id === wrong;
// Stock Lua 5.1.5 does have this one.
const isNotLuas = (id) => id !== "CVE-2014-5461";

const jpeg = () => textTreeOf(github("libjpeg-turbo/ijg"), "jpeg-9f");
const stockLua = () => textTreeOf(github("LuaDist/lua"), "5.1.5");
const redisLua = async () => join(await textTreeOf(github("redis/redis"), "7.4.1"), "deps/lua");
const ioq3 = () => textTreeOf(github("ioquake/ioq3"), "5956299e80b29ef3891bcec8e99cd3e680f34b1a");

const CASES = {
  "curl 7.64.0 is not cleared of CVE-2022-22576": () => ask(curl, "7.64.0", "CVE-2022-22576", isNotCleared),
  "curl 7.79.1 is vulnerable to CVE-2023-38545": () => ask(curl, "7.79.1", "CVE-2023-38545", isVulnerable),
  "curl 7.64.0 predates CVE-2024-6197": async () =>
    expectQuiet(await releaseTree(curl, "7.64.0"), only("CVE-2024-6197")),
  "IJG's jpeg 9f lacks none of libjpeg-turbo's fixes": async () => expectQuiet(await jpeg(), () => true),
  "Stock Lua 5.1.5 is lua, and is not held to Redis's hardening": async () =>
    expectQuiet(await stockLua(), isNotLuas, "lua"),
  "Redis's copy of Lua is lua, and has no finding": async () => expectQuiet(await redisLua(), () => true, "lua"),
  "ioq3 solved CVE-2017-6903 another way": async () => expectQuiet(await ioq3(), only("CVE-2017-6903")),
  "OpenSSL 1.0.1f has Heartbleed": () => ask(openssl, "1.0.1f", "CVE-2014-0160", isOpen),
};

export async function cases() {
  for (const [name, run] of Object.entries(CASES).filter(([name]) => isChosen(name))) {
    const { passes, saw } = await run();
    console.log(`${passes ? "pass" : "FAIL"}  ${name}: ${saw}`);
    if (!passes) process.exitCode = 1;
  }
}
