/** Where a run of markup ends: with the file, the element that it starts with, its line, or a brace. */
export type End = "file" | "element" | "line" | "}";

const VOID_ELEMENT = /^(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/i;

/** Follows the tags in a run of markup, to find its end. */
export class Tags {
  #tag = "";
  #quote = "";
  #isInComment = false;
  #root?: string;
  #open = 0;

  constructor(private readonly end: End) {}

  /** The name of the tag that is being read. */
  get name(): string {
    return this.#tag;
  }

  get isBetweenAttributes(): boolean {
    return this.#tag !== "" && !this.#quote;
  }

  endsWith(token: string): boolean {
    if (this.end === "}" && (token === "{" || token === "}")) this.#open += token === "{" ? 1 : -1;
    if (this.end === "}" ? this.#open < 0 : this.end === "line" && token === "\n") return true;
    if (token === "<!--" || token === "-->") {
      this.#isInComment = token === "<!--";
      return this.end === "element" && this.#root === undefined && !this.#isInComment;
    }
    return !this.#isInComment && this.#closesRoot(token);
  }

  #closesRoot(token: string): boolean {
    if (token === '"' || token === "'") {
      if (this.#tag && (!this.#quote || token === this.#quote)) this.#quote = this.#quote ? "" : token;
      return false;
    }
    // A comparison in a script looks like a tag that never ends, so a closing tag counts wherever it stands.
    if (token.startsWith("</") || (token.startsWith("<") && !this.#quote)) {
      [this.#tag, this.#quote] = [token.slice(1).replace("!", ""), ""];
      this.#root ??= this.#tag.replace("/", "").toLowerCase();
    }
    if (!token.endsWith(">") || !this.isBetweenAttributes) return false;
    const tag = this.#tag.toLowerCase();
    this.#tag = "";
    if (this.end !== "element" || tag.replace("/", "") !== this.#root) return false;
    if (tag.startsWith("/")) this.#open--;
    else if (token === ">" && !VOID_ELEMENT.test(tag)) this.#open++;
    return this.#open <= 0;
  }
}
