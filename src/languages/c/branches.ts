import type { Token } from "../../source/unit.js";
import { isBrace } from "./tokens.js";

interface Branch {
  /** Where the current branch starts in the kept tokens, and the brace depth there. */
  start: number;
  depth: number;
  lowestDepth: number;
  /** "redundant": an earlier branch has already opened or closed the surrounding block. "disabled": `#if 0`. */
  role: "live" | "redundant" | "disabled";
}

/**
 * The indices of the tokens that give a file its structure. Directives are left out. So is a conditional branch that
 * opens or closes a block which another branch already has: counting both would unbalance the rest of the file.
 */
export function structuralIndices(tokens: readonly Token[]): number[] {
  const kept: number[] = [];
  const open: Branch[] = [];
  let depth = 0;

  const endBranch = (branch: Branch): boolean => {
    const unbalanced = depth !== branch.depth || branch.lowestDepth < branch.depth;
    if (unbalanced && branch.role !== "live") {
      kept.length = branch.start;
      depth = branch.depth;
    } else if (open.length) {
      const outer = open[open.length - 1];
      outer.lowestDepth = Math.min(outer.lowestDepth, branch.lowestDepth);
    }
    return unbalanced;
  };
  const startBranch = (role: Branch["role"]) => open.push({ start: kept.length, depth, lowestDepth: depth, role });

  tokens.forEach((token, index) => {
    const { text, directive } = token;
    if (!directive) {
      kept.push(index);
      if (!isBrace(token)) return;
      if (text === "{") depth++;
      else {
        depth--;
        const branch = open.at(-1);
        if (branch) branch.lowestDepth = Math.min(branch.lowestDepth, depth);
      }
      return;
    }
    if (tokens[index - 1]?.directive === directive) return;
    const word = tokens[index + 1]?.text ?? "";
    if (word.startsWith("if")) {
      const isDisabled = tokens[index + 2]?.text === "0" && tokens[index + 3]?.directive !== directive;
      startBranch(isDisabled ? "disabled" : "live");
    } else if (word.startsWith("el") || word === "endif") {
      const branch = open.pop();
      if (!branch) return;
      const unbalanced = endBranch(branch);
      const settled = branch.role === "redundant" || (branch.role === "live" && unbalanced);
      if (word !== "endif") startBranch(settled ? "redundant" : "live");
    }
  });
  return kept;
}
