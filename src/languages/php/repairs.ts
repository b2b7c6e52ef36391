import { rewriting } from "../common/repairs.js";

/** What PHP allows, or once did, and the grammar does not. */
export const rareSyntax = rewriting(
  [/\breadonly (public|protected|private)\b/g, "$1 readonly"],
  // A comma after the last name of a `use` with braces.
  [/(\buse [\w\\]{1,200}\{[^{};]{1,4000}),(\s{0,80}\})/g, "$1$2"],
  // `$text{0}`
  [/(\$\w{1,80}(?:->\w{1,80}|\[[^[\]\n]{1,80}\]){0,4}) ?\{([^{};\n]{1,80})\}/g, "$1[$2]"],
  [/=( ?)&( ?new\b)/g, "=$1$2"],
  // Names that have since become keywords.
  [/\b(class|interface|function|new|extends|implements) (match|fn|enum|clone|readonly|yield|trait|goto)\b/gi, "$1 $2_"],
  [/\bconst (string|int|float|bool|array|object|mixed|null|true|false|void|iterable)(?= {0,40}=)/gi, "const $1_"],
  // A keyword as a key, as in "$row[class]".
  [
    /(\$\w{1,80}\[(?:as|do|or|and|use|var|class|default|function|new|list|array|print|from|case|for|end|if|static|public|global|return|match))\]/g,
    "$1_]",
  ],
);
