// Data flows down this list: a folder imports only from those above it.
const layers = [
  "system",
  "math",
  "source",
  "flow",
  "languages",
  "embedding",
  "detectors",
  "pack",
  "confirm",
  "scan",
  "triage",
  "lab",
  "report",
  "cli",
];

// The lab, and the reports of its results.
const lab = "^src/(lab/|report/(audit/|scanners/|split-card))";

module.exports = {
  forbidden: [
    ...layers.map((layer, index) => ({
      name: `${layer}-imports-only-from-above`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${layers.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "a-scan-never-reaches-the-lab",
      severity: "error",
      from: { path: "^src/(cli/(scan|merge|explain|triage|github-action)\\.ts$|report/)", pathNot: lab },
      to: { path: lab, reachable: true },
    },
    {
      // main.ts loads every command's file, whichever command runs.
      name: "commands-load-the-lab-lazily",
      severity: "error",
      from: { path: "^src/cli/" },
      to: { path: lab, dependencyTypesNot: ["type-only", "dynamic-import"] },
    },
    {
      name: "clients-and-optional-packages-load-lazily",
      severity: "error",
      from: {},
      to: {
        path: "node_modules/(undici|p-retry|openai|@anthropic-ai|@octokit|echarts|onnxruntime-\\w+)/",
        dependencyTypesNot: ["type-only", "dynamic-import"],
      },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "one-place-opens-onnx-runtime",
      severity: "error",
      from: { pathNot: "^src/math/runtime\\.ts$" },
      to: { path: "onnxruntime" },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
