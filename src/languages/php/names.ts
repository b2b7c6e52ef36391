import type { SyntaxNode } from "../common/syntax.js";

type Kind = "class" | "function" | "const";

function dotted(written: string): string {
  return written.replace(/\s/g, "").replace(/^\\/, "").replaceAll("\\", ".");
}

/** The names that one `namespace` and its `use` statements bring. A full name has dots for its backslashes. */
export class Namespace {
  /** By kind and lower-case alias. */
  readonly #used = new Map<string, string>();
  readonly name: string;

  constructor(written = "") {
    this.name = dotted(written);
  }

  /** Takes in a `use` statement, and gives the full names in it. */
  use(node: SyntaxNode): string[] {
    const prefix = node.child("namespace_name")?.text;
    const clauses = (node.field("body") ?? node).all("namespace_use_clause");
    const kindOf = (one: SyntaxNode) => (["function", "const"] as const).find((kind) => one.has(kind));
    return clauses.map((clause) => {
      const name = dotted([prefix, clause.children[0]?.text].filter(Boolean).join("\\"));
      const alias = clause.field("alias")?.text ?? name.slice(name.lastIndexOf(".") + 1);
      const kind = kindOf(clause) ?? kindOf(node) ?? kindOf(clauses[0]) ?? "class";
      this.#used.set(`${kind} ${alias.toLowerCase()}`, name);
      return name;
    });
  }

  /** The full name of what is declared here. */
  qualified(name: string): string {
    return this.name ? `${this.name}.${name}` : name;
  }

  /** A bare function or constant stays bare, since it may be global. The linker looks in the namespace first. */
  resolve(written: string, kind: Kind = "class"): string {
    if (written.startsWith("\\")) return dotted(written);
    if (!written.includes("\\"))
      return (
        this.#used.get(`${kind} ${written.toLowerCase()}`) ?? (kind === "class" ? this.qualified(written) : written)
      );
    const [first, ...rest] = dotted(written).split(".");
    if (first === "namespace") return this.qualified(rest.join("."));
    return [this.#used.get(`class ${first.toLowerCase()}`) ?? this.qualified(first), ...rest].join(".");
  }
}
