import { KenscanError } from "../system/errors.js";
import { injectionCwes } from "./injection/classes.js";

/** The seven memory-safety classes of the paper that docs/method.md cites. */
const MEMORY = ["CWE-119", "CWE-120", "CWE-125", "CWE-415", "CWE-416", "CWE-476", "CWE-787"];

/** Reads "memory", "injection", or a list such as "CWE-119,125". */
export function parseCweList(text: string): string[] {
  return text.split(",").flatMap((entry) => {
    if (entry.trim().toLowerCase() === "memory") return MEMORY;
    if (entry.trim().toLowerCase() === "injection") return injectionCwes();
    const number = /^\s*(?:cwe-)?(\d+)\s*$/i.exec(entry)?.[1];
    if (!number) throw new KenscanError(`"${entry}" is no CWE; give "memory" or a list such as CWE-119,CWE-125`);
    return `CWE-${Number(number)}`;
  });
}
