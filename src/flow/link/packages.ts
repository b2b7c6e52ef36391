import { groupBy } from "../../system/collections.js";
import type { Value } from "../summarise/summary.js";
import type { SummarisedFile } from "./graph.js";

/**
 * The files of a package are one module, and the parts of a class in them are one class. This gives the value that
 * stands in for each of the others, in the numbering of the whole graph.
 */
export function standInsOf(files: readonly SummarisedFile[], packageOf: (path: string) => string): Map<Value, Value> {
  const parts: { key: string; value: Value; leads: boolean }[] = [];
  let first = 0;
  for (const { path, summary } of files) {
    const key = packageOf(path);
    parts.push({ key, value: first + summary.module, leads: true });
    for (const { name, part, value } of summary.classes)
      if (part) parts.push({ key: `${key}\n${name}`, value: first + value, leads: part === "declaration" });
    first += summary.table.ops.length;
  }
  const standIns = new Map<Value, Value>();
  for (const group of groupBy(parts, ({ key }) => key).values()) {
    const whole = group.find(({ leads }) => leads) ?? group[0];
    for (const { value } of group) if (value !== whole.value) standIns.set(value, whole.value);
  }
  return standIns;
}
