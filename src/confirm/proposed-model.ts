import { Document, type YAMLMap } from "yaml";
import { parseModels } from "../flow/models/load.js";
import { MODEL_VERSION } from "../flow/models/schema.js";
import { groupBy, unique } from "../system/collections.js";
import type { RoleQuestion, RoleReply } from "./role-question.js";

export type Answered = { question: RoleQuestion; reply: RoleReply };

interface Row {
  kind: "sinks" | "sources" | "entryPoints";
  reason: string;
  row: object;
}

const HEADING = `# Proposed by a language model, and UNREVIEWED. Any row may be wrong, and so may the reason above it.
# Check each row against its library's documentation, then list this file under "models" in kenscan.json.
# With the line "proposed", a model can only add items to a scan. Remove that line once the rows are yours.
`;

/** A model's words must not end the comment that they stand in, nor reorder it on a screen. */
function asComment(text: string): string {
  return ` ${text.replace(/[\s\p{C}]+/gu, " ").trim()}`;
}

function rowsOf({ question: { symbol, marks }, reply }: Answered): Row[] {
  const { role, reason } = reply;
  if (role === "neither" || role === "unknown") return [];
  if (marks) return [{ kind: "entryPoints", reason, row: { [marks]: symbol, inputs: "all" } }];
  if (role === "source") return [{ kind: "sources", reason, row: { symbol, trust: "remote" } }];
  const at = unique(reply.arguments).map((place) => (/^\d/.test(place) ? Number(place) : place));
  return [{ kind: "sinks", reason, row: { symbol, class: role, at } }];
}

function documentOf(model: string, language: string, described: readonly Answered[]): string {
  const library = unique(described.map(({ question }) => question.library)).join(", ");
  const document = new Document({ version: MODEL_VERSION, proposed: model, language, library });
  for (const [kind, rows] of groupBy(described.flatMap(rowsOf), ({ kind }) => kind)) {
    const nodes = rows.map(({ row, reason }) => {
      const node = document.createNode(row, { flow: true }) as YAMLMap;
      node.commentBefore = asComment(reason);
      return node;
    });
    document.set(kind, document.createNode(nodes));
  }
  return document.toString({ lineWidth: 0 });
}

/** The text of a model file, with a document for each language, or null if no answer makes a row. */
export function proposedModel(model: string, answered: readonly Answered[]): string | null {
  const described = answered.filter((one) => rowsOf(one).length);
  if (!described.length) return null;
  const byLanguage = groupBy(described, ({ question }) => question.language);
  const text = HEADING + [...byLanguage].map(([language, some]) => documentOf(model, language, some)).join("---\n");
  // What a scan would refuse is never written.
  parseModels(text, "the proposed model");
  return text;
}
