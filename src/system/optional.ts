// A scan needs none of the large packages, so an install leaves them out. package.json has them as optional peers.

import { createRequire } from "node:module";
import { KenscanError } from "./errors.js";
import { packagePath, peerVersions } from "./package.js";

/** What each is for. */
const PURPOSES = {
  "@anthropic-ai/sdk": "--confirm anthropic",
  openai: "--confirm openai",
  echarts: "an audit's report",
  "onnxruntime-node": "a neural pack or model",
  "onnxruntime-web": "KENSCAN_ENGINE=wasm",
};
export type OptionalPackage = keyof typeof PURPOSES;

export function isInstalled(name: OptionalPackage): boolean {
  try {
    return Boolean(createRequire(import.meta.url).resolve(name));
  } catch {
    return false;
  }
}

/** Throws the one line that adds the package. */
export function assertInstalled(name: OptionalPackage): void {
  if (isInstalled(name)) return;
  const isGlobal = /[/\\](?:lib|npm)[/\\]node_modules[/\\]kenscan[/\\]?$/.test(packagePath("."));
  // Only onnxruntime-node has an install script. It fetches CUDA libraries, and fails where npm alone is reachable.
  const line = `npm install ${isGlobal ? "--global " : ""}--ignore-scripts "${name}@${peerVersions[name]}"`;
  throw new KenscanError(`${PURPOSES[name]} needs a package that a scan does not; add it with: ${line}`);
}
