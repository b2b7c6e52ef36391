import type { Linker } from "../link/linker.js";
import type { Value } from "../summarise/summary.js";
import type { Place } from "./results.js";

export function placeOf({ graph }: Linker, value: Value): Place {
  return { path: graph.fileOf(value).path, line: graph.line(value) };
}

/** Stands for a line in a set or a map. */
export function lineKeyOf({ path, line }: Place): string {
  return `${path}:${line}`;
}
