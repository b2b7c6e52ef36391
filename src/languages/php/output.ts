import type { Code } from "../../flow/ir/code.js";
import { type At, block, call, entries, global, UNKNOWN } from "../common/build.js";
import { include } from "../templates/page.js";
import type { PhpLowering, PhpRule } from "./lowering.js";
import { stringIn } from "./strings.js";

const OTHER_CONTENT = /^content-type:\s*(?!.*(?:html|xml|svg))\w+\/\w|^content-disposition:\s*attachment/i;

/** Writes a value to the page. The constant parts of a text say where in the markup the others stand. */
export function printed(at: At, value: Code, { current }: PhpLowering): Code {
  if (!current.writesMarkup) return value;
  const body: Code[] = [];
  for (const part of value.kind === "text" ? value.parts : [value]) {
    if (part.kind === "constant") current.page.add(String(part.value));
    else body.push(current.page.print(part.line ? part : at, part, "plain"));
  }
  return block(at, [...body, UNKNOWN]);
}

export function noteHeader(header: Code | undefined, { current }: PhpLowering): void {
  if (OTHER_CONTENT.test(stringIn(header?.kind === "text" ? header.parts[0] : header) ?? ""))
    current.writesMarkup = false;
}

export const echo: PhpRule = (node, lowering) => {
  const values = [...node.children];
  while (values.at(-1)?.type === "sequence_expression") values.push(...(values.pop()?.children ?? []));
  return block(
    node,
    values.map((value) => printed(value, lowering.lower(value), lowering)),
  );
};

/** The other file runs with this one's variables, and may set them. */
export const inclusion: PhpRule = (node, lowering) => {
  const { variables } = lowering;
  return lowering.withValue(node, lowering.lower(node.last), (path) => [
    call(node, global(node, "include"), entries([path])),
    include(node, path, variables.asEntries(node)),
    variables.afterInclude(node),
    UNKNOWN,
  ]);
};
