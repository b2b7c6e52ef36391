import { block } from "../../common/build.js";
import { Lowering } from "../../common/lowering.js";
import { attributeOf, type Element, elementsOf, isElement } from "../elements.js";
import { classNamed } from "../java/expressions.js";
import type { Lowered } from "../template.js";
import { type Mapper, Statement } from "./statement.js";

const STATEMENTS = new Set(["select", "insert", "update", "delete", "statement", "procedure", "sql"]);
/** Many statements that each include a long fragment would otherwise grow as its square. */
const ROOM_FOR_INCLUDES = 50_000;

function idOf(statement: Element): string {
  return attributeOf(statement, "id") ?? "";
}

/** A mapper is a class that implements the interface which its namespace names. */
function classOf(root: Element, lowering: Lowering) {
  const namespace = attributeOf(root, "namespace") ?? "";
  const statements = root.children.filter(isElement).filter(({ name }) => STATEMENTS.has(name));
  const fragments = new Map(statements.filter(({ name }) => name === "sql").map((one) => [idOf(one), one]));
  const mapper: Mapper = { namespace, fragments, room: ROOM_FOR_INCLUDES, lowering };
  return lowering.class(root, {
    name: "",
    bases: [classNamed(namespace, root)],
    annotations: [],
    members: () => statements.map((one) => ({ name: idOf(one), value: new Statement(one, mapper).lower(idOf(one)) })),
  });
}

/** iBATIS writes `$name$` and `#name#`, with `[]` for each element of a list. */
function modernised(source: string): string {
  return source.replace(/([$#])(\w[\w.]{0,200})(\[\][\w.]{0,200})?(?::\w{1,20})?\1/g, (_, mark, name, rest = "") => {
    return `${mark}{${name}${rest.slice("[]".length)}}`;
  });
}

export function readMapper(source: string): Lowered {
  const document = elementsOf(/<sqlMap[\s>]/.test(source) ? modernised(source) : source, "xml");
  const lowering = new Lowering({});
  const mappers = document.children.filter(isElement).map((root) => classOf(root, lowering));
  return { code: lowering.finish(block(document, mappers), { hasImplicitThis: false }), lost: [] };
}
