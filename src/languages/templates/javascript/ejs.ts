import { mayBeTemplate } from "../../../source/templates.js";
import type { Span } from "../../../source/unit.js";
import { SourceText } from "../../common/syntax.js";
import { type Escaping, Page } from "../page.js";
import { lowerPieces, type Piece } from "../pieces.js";
import { Skeleton } from "../scripts.js";
import type { Reader } from "../template.js";
import { asStatement, isLayoutSlot, linkedToOthers } from "./scriptlets.js";

const OLD_INCLUDE = /^\s*include\s+([^\s(]\S*)\s*$/;
/** Calls whose result is another template's output. */
const GIVES_PAGE = /^\s*(?:await\s+)?(?:include|partial|layout|contentFor|defineContent)\s*\(/;

type Modes = Record<"=" | "-", Escaping>;

function translated(mark: string, code: string, page: Page, modes: Modes, path: string): string {
  const included = OLD_INCLUDE.exec(code)?.[1];
  if (included) return `include(${JSON.stringify(included.replace(/^["']|["'];?$/g, ""))});`;
  if (mark !== "=" && mark !== "-") return asStatement(code);
  const expression = code.trimEnd().replace(/;$/, "");
  if (!expression || isLayoutSlot(path, expression)) return "";
  if (GIVES_PAGE.test(expression)) return `${expression};`;
  return `${page.printSource(expression.includes("//") ? `${expression}\n` : expression, modes[mark])};`;
}

function readerOf(modes: Modes): Reader {
  return async (text, path) => {
    const page = new Page();
    const lines = new SourceText(text);
    const skeleton = new Skeleton();
    const pieces: Piece[] = [];
    const unclosed: Span[] = [];
    const opener = /<%(?!%)([-=#_]?)/g;
    let position = 0;
    for (let open = opener.exec(text); open; open = opener.exec(text)) {
      page.add(text.slice(position, open.index));
      skeleton.add(text.slice(position, open.index), lines.lineAt(position));
      const line = lines.lineAt(open.index);
      const close = text.indexOf("%>", opener.lastIndex);
      if (close < 0) {
        unclosed.push({ startLine: line, endLine: lines.lineAt(text.length - 1) });
        break;
      }
      const code = text.slice(opener.lastIndex, close).replace(/(?:-|(?<!\w)_)$/, "");
      if (open[1] !== "#") pieces.push({ code: translated(open[1], code, page, modes, path), line });
      if (open[1] === "=" || open[1] === "-") skeleton.addOutput(line);
      position = close + 2;
      opener.lastIndex = position;
    }
    const { code, lost } = await lowerPieces(path, "javascript", pieces);
    skeleton.add(text.slice(position), lines.lineAt(position));
    // Many engines use these marks, so a page that is not named for this one may be in another.
    const named = mayBeTemplate(path) ? [] : [...lost, ...unclosed];
    return { code: linkedToOthers(code), lost: named, skeleton: skeleton.text };
  };
}

export const readEjs = readerOf({ "=": "escaped", "-": "raw" });
/** In lodash's and underscore's templates the marks are the other way round, and the usual one does not escape. */
const readOwnLodash = readerOf({ "=": "plain", "-": "escaped" });
/** A page with nothing but these marks may be EJS's all the same, where the code says so. */
const readSharedLodash = readerOf({ "=": "auto-off", "-": "escaped" });
export const readLodash: Reader = (text, path) => (mayBeTemplate(path) ? readSharedLodash : readOwnLodash)(text, path);
