/** Breaks a line at spaces to fit a terminal, and indents what follows. Without `columns` it stays whole, for grep. */
export function wrapped(line: string, columns: number | undefined, indent: number): string {
  if (!columns) return line;
  const lines: string[] = [];
  let rest = line;
  while (rest.length > columns) {
    const cut = rest.lastIndexOf(" ", columns);
    if (cut <= indent) break;
    lines.push(rest.slice(0, cut).trimEnd());
    rest = " ".repeat(indent) + rest.slice(cut + 1);
  }
  return [...lines, rest].join("\n");
}
