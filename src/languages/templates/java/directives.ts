import { MAX_NESTING } from "../../../source/limits.js";
import type { Span } from "../../../source/unit.js";
import { SourceText } from "../../common/syntax.js";
import { type Content, type Element, isElement, type Passage } from "../elements.js";

/** The name of the element that stands for an output. */
export const OUTPUT = "$";

/** Gathers a template's directives into a tree of elements, each with what follows its name as one attribute. */
export class DirectiveTree {
  readonly root: Element;
  readonly lost: Span[] = [];
  readonly #lines: SourceText;
  readonly #open: Element[];

  constructor(private readonly source: string) {
    this.#lines = new SourceText(source);
    this.root = { name: "", line: 1, endLine: this.#lines.lineAt(source.length), attributes: new Map(), children: [] };
    this.#open = [this.root];
  }

  #passage(start: number, end: number): Passage {
    return { text: this.source.slice(start, end), line: this.#lines.lineAt(start) };
  }

  #add(content: Content): void {
    this.#open[this.#open.length - 1].children.push(content);
  }

  markup(start: number, end: number): void {
    if (end > start) this.#add(this.#passage(start, end));
  }

  directive(name: string, start: number, end: number, hasBody = false): void {
    const given = this.#passage(start, end);
    const element = { name, line: given.line, endLine: given.line, attributes: new Map([["", given]]), children: [] };
    this.#add(element);
    if (hasBody && this.#open.push(element) > MAX_NESTING) throw new RangeError("directives are nested too deep");
  }

  /** Ends the innermost open directive that `isMeant` accepts, and those in it. */
  close(offset: number, isMeant: (name: string) => boolean = () => true): void {
    const at = this.#open.findLastIndex(({ name }) => isMeant(name));
    if (at > 0) for (const element of this.#open.splice(at)) element.endLine = this.#lines.lineAt(offset);
  }

  /** From here on the text could not be read. */
  giveUp(offset: number): this {
    this.lost.push({ startLine: this.#lines.lineAt(offset), endLine: this.root.endLine });
    return this;
  }
}

export function argumentsOf(directive: Element): Passage {
  return directive.attributes.get("") as Passage;
}

/** The parts of an `if`, each after the directive that begins it. */
export function branchesOf(conditional: Element): { head: Element; contents: Content[] }[] {
  const branches = [{ head: conditional, contents: [] as Content[] }];
  for (const content of conditional.children) {
    if (isElement(content) && /^else(?:if)?$/.test(content.name)) branches.push({ head: content, contents: [] });
    else branches[branches.length - 1].contents.push(content);
  }
  return branches;
}
