import type { Code } from "../../flow/ir/code.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { GoLowering } from "./lowering.js";

/**
 * An import does not say what its package is called. By convention that is the last name of the path, without a
 * version and without words such as `go-`. These are the likely names, the likeliest first.
 */
function likelyNames(path: string): string[] {
  const [last = "", before = ""] = path.split("/").reverse();
  const isVersion = /^v\d+$/.test(last);
  const base = isVersion ? before : last.replace(/\.v\d+$/, "");
  const words = base.split(/[-.]/).filter((word) => word !== "go" && word !== "golang");
  return [base, ...(isVersion ? [last] : []), words.join(""), words.join("_"), ...words.reverse()];
}

function qualifiersIn(source: string): Set<string> {
  return new Set(source.match(/(?<![\w./])\w+(?=\.\p{Lu})/gu));
}

/** Declares a variable of the file for each package that it imports. */
export function importsOf(root: SyntaxNode, lowering: GoLowering): Code[] {
  const specs = root.all("import_declaration").flatMap((declaration) => declaration.descendants("import_spec"));
  let qualifiers: Set<string> | undefined;
  const isUsed = (name: string) => {
    qualifiers ??= qualifiersIn(root.text);
    return qualifiers.has(name) && !lowering.imports.has(name);
  };
  const named = specs.map((spec) => {
    const module = spec.field("path")?.text.slice(1, -1) ?? "";
    const last = module.slice(module.lastIndexOf("/") + 1);
    const name = spec.field("name")?.text ?? (/^(?!v\d+$)\w+$/.test(last) ? last : undefined);
    if (name) lowering.imports.set(name, module);
    return { spec, module, name };
  });
  return named.map(({ spec, module, name: sure }) => {
    const imported: Code = { kind: "import", module, line: spec.line };
    const name = sure ?? likelyNames(module).find(isUsed) ?? "_";
    if (name === ".") lowering.wildcards.push(module);
    if (name === "." || name === "_") return imported;
    lowering.imports.set(name, module);
    return lowering.declare(spec, name, imported);
  });
}
