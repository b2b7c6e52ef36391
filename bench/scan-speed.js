// A cold scan of krb5 beside Flawfinder's, in alternation. Needs `flawfinder` and GNU `time` on the path.
import { quantiles } from "../dist/math/statistics.js";
import { krb5 } from "./projects.js";
import { cli, timed, treeOf } from "./support.js";

const cwd = await treeOf(krb5, krb5.current);
const runs = Array.from({ length: 5 }, () => ({
  kenscan: timed(process.execPath, [cli, "scan", "--fail-on", "never"], { cwd }),
  flawfinder: timed("flawfinder", ["--quiet", "."], { cwd }),
}));
const median = (tool, measure) =>
  quantiles(
    runs.map((run) => run[tool][measure]),
    [0.5],
  )[0];
console.table(
  ["kenscan", "flawfinder"].map((tool) => ({ tool, seconds: median(tool, "seconds"), MB: median(tool, "megabytes") })),
);
console.log(`Ratio ${(median("kenscan", "seconds") / median("flawfinder", "seconds")).toFixed(2)}`);
