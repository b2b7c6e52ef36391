import { type Rewrite, renaming, rewriting } from "../common/repairs.js";

const STRING_OR_EMPTY_COLLECTION = /"(?:\\.|[^"\\\n])*"|((?:[=(,:[{]|=>|\?\s|\breturn)\s*)\[\s*?\]/g;

/** The grammar cannot read the value `[]`. A constant inside it changes no flow. */
export function withoutEmptyCollections(text: string): string {
  return text.replace(STRING_OR_EMPTY_COLLECTION, (match, before) => (before ? `${match.slice(0, -1)}0]` : match));
}

/** For branches that each open the same block. */
function withoutElseBranches(text: string): string {
  return text.replace(/^[ \t]*#el(?:se|if)\b.*\n(?:(?![ \t]*#(?:if|endif)\b).*\n)*(?=[ \t]*#endif)/gm, (branch) =>
    branch.replace(/.+/g, ""),
  );
}

// The grammar reads `#if` only around whole statements and members.
const DIRECTIVE: Rewrite = [/^[ \t]*#.*/gm, ""];
// It knows `params` only before an array.
const PARAMS_COLLECTION: Rewrite = [/\bparams [\w.]+<([\w.?]+)> /g, "params $1[] "];
// It takes a collection such as `[type]` for the start of an attribute.
const LIKE_ATTRIBUTE: Rewrite = [
  /([=(,] ?|return )\[(type|field|method|param|property|module|assembly)(?=[\],.])/g,
  "$1[($2)",
];

const simplified = rewriting(DIRECTIVE, PARAMS_COLLECTION, LIKE_ATTRIBUTE, renaming("with"));

export const REPAIRS = [simplified, (text: string) => simplified(withoutElseBranches(text))];
