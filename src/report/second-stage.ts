import type { ConfirmTally, SecondOpinion } from "../confirm/confirm.js";
import { count, grouped } from "../system/text.js";
import { plain } from "./plain.js";

/** A model's words are untrusted, as users' text is. */
export function opinionNotes(opinion: SecondOpinion | undefined): string[] {
  if (!opinion) return [];
  if (opinion.verdict === "failed") return [`no verdict from ${opinion.model}: ${opinion.reason}`];
  const { verdict, model, line, elsewhere, reason, fix } = opinion;
  const place = elsewhere ? `${elsewhere.path}:${elsewhere.line}` : line && `line ${line}`;
  const said = `${verdict === "unsure" ? "left open" : verdict} by ${model}${place ? `, at ${place}` : ""}: ${reason}`;
  return fix && verdict === "confirmed" ? [said, `its fix: ${fix}`] : [said];
}

export function confirmNotes(tally: ConfirmTally | undefined): string[] {
  if (!tally) return [];
  const { calls, cached, unasked, failed, tokens, requests } = tally;
  const replies = count(cached, "cached reply", "cached replies");
  const spent = `${count(calls, "call")}, ${replies}, ${grouped(tokens.input)} tokens in and ${grouped(tokens.output)} out`;
  return [
    requests
      ? `Dry run: ${count(requests.prompts.length, "request")} would be sent, and none was.${cached ? ` ${replies} would be used.` : ""}`
      : `Second stage: ${spent}.`,
    unasked ? `Not asked, for lack of budget: ${count(unasked, "item")}.` : "",
    failed ? `Incomplete: the second stage gave no verdict on ${count(failed, "item")}.` : "",
  ].filter(Boolean);
}

/** What a dry run would send, for a terminal. */
export function requestBlocks(tally: ConfirmTally | undefined): string[] {
  if (!tally?.requests?.prompts.length) return [];
  const { system, prompts } = tally.requests;
  const blocks = [`Every request starts:\n${system}`, ...prompts.map((prompt, at) => `Request ${at + 1}:\n${prompt}`)];
  return blocks.map((block) => block.replace(/[^\n]+/g, plain));
}
