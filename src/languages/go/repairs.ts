import { type Rewrite, rewriting } from "../common/repairs.js";

// The grammar wants a type after `new(` and `make(`. `new` also takes a value, and either may be a variable's name.
const NEW_OF_VALUE: Rewrite = [
  /(?<![\w.])new\((?!\*?[a-zA-Z_]\w*(?:\.\w+)?\)|\*?(?:\[|map\[|(?:chan|struct|func|interface)\b)[^{}()\n]{0,200}(?:\{\}|\(\))?\))/g,
  "new_(",
];

const OWN_FUNCTION = /\b(new|make)(?: := func\(| func\()|\bfunc (new|make)\(/g;

function withOwnFunctionsRenamed(text: string): string {
  const names = new Set([...text.matchAll(OWN_FUNCTION)].map(([, variable, declared]) => variable ?? declared));
  return text.replace(/(?<![\w.])(?:new|make)\b/g, (name) => (names.has(name) ? `${name}Own` : name));
}

export const REPAIRS = [withOwnFunctionsRenamed, rewriting(NEW_OF_VALUE)];
