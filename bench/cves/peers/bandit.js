// Bandit with its tests for the nine classes. Scans the working folder and writes $KENSCAN_SARIF.
import { execFileSync } from "node:child_process";
import { writeSarif } from "./sarif.js";

const TESTS = {
  "CWE-22": "B202",
  "CWE-78": "B404 B601 B602 B603 B604 B605 B606 B607 B609",
  "CWE-79": "B308 B701 B702 B703 B704",
  "CWE-89": "B608 B610 B611",
  "CWE-94": "B102 B201 B307 B612",
  "CWE-502": "B301 B302 B403 B506 B614",
  "CWE-611": "B313 B314 B315 B316 B317 B318 B319 B405 B406 B407 B408 B409 B411",
  "CWE-918": "B310",
};
const classes = Object.fromEntries(
  Object.entries(TESTS).flatMap(([cwe, tests]) => tests.split(" ").map((test) => [test, cwe])),
);

// The tree's own .bandit files are not read: Bandit stops if there are two, or if one skips a test named here.
const options = ["--quiet", "--exit-zero", "--ini=/dev/null", "--format=sarif", `--tests=${Object.keys(classes)}`];
const report = execFileSync("bandit", [...options, "--recursive", "."], { maxBuffer: 2 ** 29 });
await writeSarif(JSON.parse(report), classes);
