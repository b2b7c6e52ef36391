const LANDMARK = /"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\]|\\[\s\S])*'?|\/\*[\s\S]*?(?:\*\/|$)|(?<=\s)\/\/.*|[,()[\]{}]/g;

export interface Arguments {
  /** All that stands between the brackets. */
  whole: string;
  each: string[];
  end: number;
}

/** The arguments of a directive, from the bracket at `start`. Undefined if that is never closed. */
export function argumentsAt(text: string, start: number): Arguments | undefined {
  const each: string[] = [];
  let [depth, from] = [0, start + 1];
  LANDMARK.lastIndex = start;
  for (let found = LANDMARK.exec(text); found; found = LANDMARK.exec(text)) {
    const { 0: mark, index } = found;
    if ("([{".includes(mark)) depth++;
    if (")]}".includes(mark)) depth--;
    if (depth > 1 || (depth === 1 && mark !== ",")) continue;
    const argument = text.slice(from, index);
    if (argument.trim()) each.push(argument);
    from = index + 1;
    if (!depth) return { whole: text.slice(start + 1, index), each, end: from };
  }
  return undefined;
}
