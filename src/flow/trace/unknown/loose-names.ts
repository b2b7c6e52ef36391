import type { Linker } from "../../link/linker.js";
import { codeIn } from "../../link/shape.js";
import type { Site } from "../../link/site.js";
import { NONE, Op, type Value } from "../../summarise/summary.js";
import { ANY_RECEIVER, type LibraryName, type LibraryNames, memberOf } from "./library-names.js";

const WRITTEN_OUT = new Set([Op.Text, Op.Concat, Op.List, Op.Object, Op.Literal, Op.Pattern]);

/** Also names what no import or declared type leads to: a global, or a member of anything. Those have no library. */
export class LooseNames {
  constructor(
    private readonly linker: Linker,
    private readonly names: LibraryNames,
  ) {}

  ofSite(site: Site): LibraryName | undefined {
    const { graph, conventions } = this.linker;
    if (graph.op(site.value) === Op.Store) return this.#ofMember(site, this.names.of(site.receiver));
    const name = this.names.ofSite(site);
    // A method of the project that was picked by its name alone is not meant if it cannot take the arguments.
    const mayBeOwn = site.targets.some((fn) => graph.parametersOf(fn).length >= site.args.length);
    if (name || mayBeOwn) return name;
    const named = site.isCall ? graph.input(site.value, 0) : site.value;
    if (graph.op(named) === Op.Field) return this.#ofMember(site);
    // Where types are declared, a bare name is a member of the class around it.
    return conventions.types ? undefined : this.#ofGlobal(named);
  }

  #ofMember({ receiver, name }: Site, holder?: LibraryName): LibraryName | undefined {
    const { graph } = this.linker;
    const object = graph.original(receiver);
    if (object === NONE || WRITTEN_OUT.has(graph.op(object)) || codeIn(this.linker.shapesOf(receiver)).length)
      return undefined;
    return memberOf(holder ?? this.#ofGlobal(object) ?? { symbol: ANY_RECEIVER, library: "" }, name);
  }

  #ofGlobal(read: Value): LibraryName | undefined {
    const { linker } = this;
    const { graph, globals } = linker;
    if (graph.op(read) !== Op.Global || codeIn(linker.shapesOf(read)).length) return undefined;
    const writes = globals ? globals.seenBy(read).writes : linker.writesSeenBy(read);
    return writes.every((write) => graph.op(write) === Op.Update)
      ? { symbol: graph.text(read), library: "" }
      : undefined;
  }
}
