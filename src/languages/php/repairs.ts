import { rewriting } from "../common/repairs.js";

/** What PHP 4 and 5 allowed, and the grammar does not. */
export const oldSyntax = rewriting(
  // `$text{0}`
  [/(\$\w{1,80}(?:->\w{1,80}|\[[^[\]\n]{1,80}\]){0,4}) ?\{([^{};\n]{1,80})\}/g, "$1[$2]"],
  [/=( ?)&( ?new\b)/g, "=$1$2"],
);
