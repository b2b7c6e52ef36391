import { Page } from "../page.js";
import { lowerPieces, type Piece } from "../pieces.js";
import { Skeleton } from "../scripts.js";
import type { Reader } from "../template.js";
import { type PugAttribute, type PugNode, parsePug } from "./pug-syntax.js";
import { asStatement, isLayoutSlot, linkedToOthers } from "./scriptlets.js";

const PLAIN_STRING = /^(?:"[^"\\]*"|'[^'\\]*')$/;

/** A function at the top of a file can be called from the others, as a mixin can. */
function functionFor(mixin = ""): string {
  return `mixin_${mixin.replace(/\W/g, "_")}`;
}

/** Writes a Pug template as JavaScript. */
class Translation {
  readonly pieces: Piece[] = [];
  readonly skeleton = new Skeleton();
  readonly #page = new Page();

  constructor(private readonly path: string) {}

  #write(code: string, { line }: { line: number }): void {
    this.pieces.push({ code, line });
  }

  #braced(head: string, node: PugNode, body = node.block): void {
    this.#write(`${head} {`, node);
    this.add(body);
    this.#write("}", node);
  }

  #print(expression: string, at: { line: number; mustEscape?: boolean }): void {
    if (PLAIN_STRING.test(expression)) this.#page.add(expression.slice(1, -1));
    else if (expression && !isLayoutSlot(this.path, expression))
      this.#write(
        `${this.#page.printSource(`${expression.replace(/;\s*$/, "")}\n`, at.mustEscape ? "escaped" : "raw")};`,
        at,
      );
  }

  #attribute(attribute: PugAttribute): void {
    if (typeof attribute.val !== "string") return;
    this.#page.add(` ${attribute.name}="`);
    // A constant's own quotes are escaped.
    if (PLAIN_STRING.test(attribute.val)) this.#page.add(attribute.val.slice(1, -1).replaceAll('"', "&quot;"));
    else this.#print(attribute.val, attribute);
    this.#page.add('"');
  }

  #script({ attrs = [], block, line }: PugNode): void {
    this.skeleton.add(`<script type=${attrs.find(({ name }) => name === "type")?.val ?? ""}>`, line);
    for (const part of block?.nodes ?? []) {
      if (part.type === "Code") this.skeleton.addOutput(part.line);
      else if (part.val !== "\n") this.skeleton.add(part.val ?? "", part.line);
    }
    this.skeleton.add("</script>", line);
  }

  #tag(node: PugNode): void {
    const name = node.name ?? "div";
    this.#page.add(`<${name}`);
    for (const attribute of node.attrs ?? []) this.#attribute(attribute);
    this.#page.add(">");
    if (name === "script") this.#script(node);
    this.add(node.block);
    this.#page.add(`</${name}>`);
  }

  #code(node: PugNode): void {
    const code = node.val?.trim() ?? "";
    if (node.buffer) {
      this.#print(code, node);
      this.add(node.block);
    } else if (node.block) this.#braced(`${code}\n`, node);
    else this.#write(asStatement(code), node);
  }

  #mixin(node: PugNode): void {
    const head = `${functionFor(node.name)}(${node.args ?? ""})`;
    this.#braced(node.call ? `${head};` : `function ${head}`, node);
  }

  add(node: PugNode | undefined | null): void {
    switch (node?.type) {
      case "Block":
      case "NamedBlock":
        for (const child of node.nodes ?? []) this.add(child);
        break;
      case "Tag":
      case "InterpolatedTag":
        this.#tag(node);
        break;
      case "Text":
        this.#page.add(node.val ?? "");
        break;
      case "Code":
        this.#code(node);
        break;
      case "Mixin":
        this.#mixin(node);
        break;
      case "Conditional":
        this.#braced(`if (${node.test}\n)`, node, node.consequent);
        this.#braced("else", node, node.alternate);
        break;
      case "Each":
      case "EachOf":
        this.#braced(`for (const ${node.val} of (${node.obj}\n))`, node, node.block);
        this.add(node.alternate);
        break;
      case "While":
        this.#braced(`while (${node.test})`, node);
        break;
      case "Case":
        this.#braced(`switch (${node.expr})`, node);
        break;
      case "When":
        this.#braced(node.expr === "default" ? "default:" : `case ${node.expr}:`, node);
        this.#write(node.block ? "break;" : "", node);
        break;
      case "Extends":
      case "Include":
      case "RawInclude":
        this.#write(`include(${JSON.stringify(node.file?.path)});`, node);
        break;
    }
  }
}

export const readPug: Reader = async (text, path) => {
  const { tree, lost } = parsePug(text);
  const translation = new Translation(path);
  // A layout sees what the page has set.
  const isLayout = ({ type }: PugNode) => Number(type === "Extends");
  for (const node of tree?.nodes?.toSorted((a, b) => isLayout(a) - isLayout(b)) ?? []) translation.add(node);
  const lowered = await lowerPieces(path, "javascript", translation.pieces);
  const code = linkedToOthers(lowered.code);
  return { code, lost: [...lost, ...lowered.lost], skeleton: translation.skeleton.text };
};
