import { type Rewrite, renaming, rewriting } from "../common/repairs.js";

const TYPE_EXPORT: Rewrite = [/\bexport type \*/g, "export *"];
const ABSTRACT_ASYNC: Rewrite = [/\babstract async\b/g, "abstract"];
// The grammar ends the statement at the line break.
const LATE_FROM: Rewrite = [/\}[ \t]*\n([ \t]*)from (?=["'])/g, "} from\n$1"];
// In markup, it takes every ampersand for the start of an entity.
const AMPERSAND_IN_TEXT: Rewrite = [/(?<=[A-Za-z] )&(?= [A-Za-z]+[ <\n][A-Za-z/\s])/g, "|"];
const AMPERSAND_IN_ATTRIBUTE: Rewrite = [/&(?=\w{1,80}=)(?<=\w="[^"\n]{0,500})/g, "|"];
const TYPED_TAG: Rewrite = [/(?<=[\w)])<\{[^`\n]*\}>(?=`)/g, ""];
// A parameter of a function type may be named like a type.
const PARAMETER_LIKE_TYPE: Rewrite = [/\((string|number|boolean|any|object|unknown)(?=\) =>|, )/g, "($1_"];

// Without these, Flow's types read as TypeScript's.
const EXACT_OBJECT: Rewrite = [/(?<=\{)\|(?!\|)|(?<!\|)\|(?=\})/g, ""];
const MAYBE_TYPE: Rewrite = [/([:<,]|=>) ?\?(?=[\w({])/g, "$1 "];

// A script that a server fills in, as Django or Jinja does.
const TEMPLATE_TAG: Rewrite = [/\{%.{0,500}?%\}|\{# .{0,500}? #\}/g, ""];
const TEMPLATE_OUTPUT: Rewrite = [/(?<!=)\{\{ ?\w[^{}\n]{0,200}\}\}/g, "OUTPUT"];

export const REPAIRS = [
  rewriting(
    TYPE_EXPORT,
    ABSTRACT_ASYNC,
    LATE_FROM,
    AMPERSAND_IN_TEXT,
    AMPERSAND_IN_ATTRIBUTE,
    TYPED_TAG,
    PARAMETER_LIKE_TYPE,
    renaming("using"),
    EXACT_OBJECT,
    MAYBE_TYPE,
  ),
  rewriting(TEMPLATE_TAG, TEMPLATE_OUTPUT),
];
