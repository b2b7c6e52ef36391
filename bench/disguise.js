// Changes to C code that leave its meaning alone. They share no code with kenscan's reader, so that they can fail it.

const PIECE =
  /\/\*[\s\S]*?\*\/|\/\/.*|^[ \t]*#(?:.*\\\r?\n)*.*|"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)*'|\w+|->|::|\s+|[\s\S]/gm;
const DECLARATION =
  /(?:[;{(,]|^)\s*(?!return|else|goto|case|delete|throw|sizeof)(?:[A-Za-z_]\w*[\s*&]+)+([a-z_]\w*)\s*(?=[;=,)[])/gm;
const TYPE_WORD = /^(?:int|char|long|short|void|const|unsigned|signed|float|double|bool|\w+_t)$/;

const isOpaque = (piece) => /^(?:\/[*/]|[ \t]*#|["'])/.test(piece);

/** New line breaks, spacing and comments. */
export function reformatted(code) {
  const pieces = code.match(PIECE).map((piece, at) => {
    if (/^(?:\/\/|[ \t]*#)/.test(piece)) return `\n${piece}\n`;
    if (/^\s+$/.test(piece)) return " ";
    if (piece === "{" || piece === "}") return `\n\t${piece}\n`;
    if (piece === ";") return at % 3 ? " ;\n\t\t" : "; /* reviewed */\n";
    return piece === "," || piece === "(" ? `${piece} ` : piece;
  });
  return `// Copied from upstream.\n${pieces.join("")}\n`;
}

function renamed(code, newNameOf) {
  let previous = "";
  const pieces = code.match(PIECE).map((piece) => {
    const isMember = previous === "." || previous === "->" || previous === "struct";
    if (piece.trim()) previous = piece;
    return (!isMember && newNameOf(piece)) || piece;
  });
  return pieces.join("");
}

function bare(code) {
  return code.replace(PIECE, (piece) => (isOpaque(piece) ? " " : piece));
}

export function withNewName(code) {
  const name = /(\w+)\s*\(/.exec(bare(code))?.[1];
  return renamed(code, (word) => word === name && `vendored_${name}`);
}

export function withNewLocals(code) {
  const declared = [...bare(code).matchAll(DECLARATION)]
    .map(([, name]) => name)
    .filter((name) => !TYPE_WORD.test(name));
  return renamed(code, (word) => declared.includes(word) && `local${declared.indexOf(word)}`);
}

export function statementCount(code) {
  return bare(code).split(";").length - 1;
}
