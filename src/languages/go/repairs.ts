import { type Rewrite, rewriting } from "../common/repairs.js";

// The grammar wants a type after `new(` and `make(`. `new` also takes a value, and either may be a variable's name.
const NEW_OF_VALUE: Rewrite = [
  /(?<![\w.])new\((?![a-zA-Z_*][\w.*]*\)|\*?(?:\[|map\[|(?:chan|struct|func|interface)\b)[^{}()\n]{0,200}(?:\{\}|\(\))?\))/g,
  "new_(",
];

export const REPAIRS = [rewriting(NEW_OF_VALUE)];
