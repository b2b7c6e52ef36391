import type { Proposal, Proposals } from "../scan/propose.js";
import { plain } from "./plain.js";
import { confirmNotes, requestBlocks } from "./second-stage.js";

function lineOf({ symbol, role, reason }: Proposal): string {
  return plain(`${symbol}: ${role}. ${reason}`);
}

function outcomeOf({ out, proposals, confirm }: Proposals): string {
  if (out)
    return `Wrote ${out}, which is unreviewed. No scan uses it until you list it under "models" in kenscan.json.`;
  if (proposals.length) return "No answer makes a row, so no file was written.";
  return confirm.unasked || confirm.cached || confirm.requests?.prompts.length
    ? ""
    : "No blind spot names a library's symbol to ask about.";
}

export function formatProposals(result: Proposals): string {
  const { proposals, confirm } = result;
  const notes = [...confirmNotes(confirm), outcomeOf(result)];
  const blocks = [
    ...requestBlocks(confirm),
    proposals.map(lineOf).join("\n"),
    notes.filter(Boolean).map(plain).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
