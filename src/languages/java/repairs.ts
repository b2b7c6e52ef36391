import { type Rewrite, rewriting } from "../common/repairs.js";

// The grammar reads no annotation or `final` before the type in a pattern.
const MODIFIED_PATTERN: Rewrite = [/\b(case|instanceof)(?: +(?:@\w+(?:\([^()\n]*\))?|final))+ /g, "$1 "];
const SPACED_ANNOTATION_TYPE: Rewrite = [/@ +interface\b/g, "@interface"];

// A project's template, such as a Maven archetype, is Java with placeholders and directives.
const PLACEHOLDER: Rewrite = [/\$\{(\w+)[^{}\n]*\}/g, "$$$1"];
const DIRECTIVE: Rewrite = [/^[ \t]*#.*/gm, ""];

export const REPAIRS = [rewriting(MODIFIED_PATTERN, SPACED_ANNOTATION_TYPE), rewriting(PLACEHOLDER, DIRECTIVE)];
