// Data flows down this list: a folder imports only from those above it.
const layers = [
  "system",
  "math",
  "code",
  "encode",
  "geometry",
  "dataset",
  "worker",
  "detect",
  "pack",
  "confirm",
  "scan",
  "triage",
  "audit",
  "report",
  "cli",
];

module.exports = {
  forbidden: [
    ...layers.map((layer, index) => ({
      name: `${layer}-imports-only-from-above`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${layers.slice(0, index + 1).join("|")})/` },
    })),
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
