import { setFlagsFromString } from "node:v8";

/** V8 takes the bundle's bytecode only under the flags that it was made with. */
export function tuneV8(): void {
  // Where memory is plentiful, V8 lets garbage grow to several times the live heap, which nearly doubles a large scan's peak.
  setFlagsFromString("--heap-growing-percent=30");
  // The young generation starts small, and doubling it step by step copies what is alive many times over.
  setFlagsFromString("--semi-space-growth-factor=8");
  // A scan runs much code for a short time. With its usual limit, V8 spends longer on compiling than the faster code saves.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  // For the same reason a function must run six times as long as usual before it is optimised. Later Nodes count calls.
  const isNode20 = process.versions.node.startsWith("20.");
  setFlagsFromString(isNode20 ? "--interrupt-budget=400000" : "--invocation-count-for-turbofan=18000");
  // Optimising a grammar takes half a second and 30 MB, and by default one small file is enough to start it.
  setFlagsFromString("--wasm-tiering-budget=1000000000");
}
