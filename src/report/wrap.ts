// Fitting plain text to a terminal. Without a width it stays whole, for grep.

/** Breaks a line at spaces, and indents what follows. A word that is too long, such as a link, stays whole. */
export function wrapped(line: string, columns: number | undefined, indent: number): string {
  if (!columns) return line;
  const lines: string[] = [];
  let rest = line;
  while (rest.length > columns) {
    const start = Math.max(indent, rest.search(/\S/));
    const fitting = rest.lastIndexOf(" ", columns);
    const cut = fitting > start ? fitting : rest.indexOf(" ", Math.max(start, columns));
    if (cut < 0) break;
    lines.push(rest.slice(0, cut).trimEnd());
    rest = " ".repeat(indent) + rest.slice(cut + 1).trimStart();
  }
  return [...lines, rest].join("\n");
}

/** Code in pieces that fit, broken after a space or a bracket where one is near the end. */
export function broken(code: string, room: number | undefined): string[] {
  const characters = [...code];
  if (!room || room < 2 || characters.length <= room) return [code];
  const afterBreak = characters.slice(0, room).findLastIndex((character) => " ([,".includes(character)) + 1;
  const cut = afterBreak > room / 2 ? afterBreak : room;
  const [first, rest] = [characters.slice(0, cut).join(""), characters.slice(cut).join("")];
  return [first.trimEnd(), ...broken(rest.trimStart(), room)];
}

/** As much of the code as fits. */
export function clipped(code: string, room: number | undefined): string {
  const characters = [...code];
  return room && room > 1 && characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : code;
}
