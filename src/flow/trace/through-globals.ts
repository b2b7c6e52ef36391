import { ANY_VARIABLE, THIS } from "../ir/code.js";
import type { Globals } from "../link/globals.js";
import type { Path } from "../link/site.js";
import type { Value } from "../summarise/summary.js";
import { NO_FACTS, SHARED_FIELD } from "./facts.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { throughRows } from "./through-calls.js";
import { throughRenders } from "./through-renders.js";

/** Where a name that all the files share comes from: a model, the code that includes its file, or other files. */
export function throughGlobal(setting: TraceSetting, globals: Globals, read: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph, heap } = linker;
  // A variable that was given a source has that source's symbol too, but the data came by way of the code.
  const isModelled = !globals.isVariable(read) || linker.library.find(graph.text(read)).length > 0;
  if (isModelled && throughRows(setting, linker.siteOf(read), path, inflow)) return;
  // A view that runs as a method has its variables as fields too.
  if (graph.text(read) === `$${THIS}` && path.length)
    throughRenders(linker, read, path.slice(1), inflow, `$${path[0]}`);
  const { writes, isGuess } = globals.seenBy(read);
  // An object whose fields have been made variables may hold any name, but seldom one that the project sets itself.
  const isSet = writes.length > 0 && (!isGuess || graph.functionsAround(read).length > 0);
  const isLongShot = isSet && linker.renders.givenTo(read).every((one) => one.isGuess && !one.name);
  const isGiven = !isLongShot && throughRenders(linker, read, path, inflow);
  inflow.fromWrites(writes, path, isGuess ? SHARED_FIELD : NO_FACTS);
  if (isGiven || (writes.length && !isGuess) || !globals.isVariable(read)) return;

  const name = graph.text(read);
  const objects = globals.seenBy(read, ANY_VARIABLE);
  if (!writes.length || !objects.isGuess)
    inflow.fromWrites(objects.writes, [name.slice(1), ...path], objects.isGuess ? SHARED_FIELD : NO_FACTS);
  const isSetHere = heap.ownWrites(graph.fileOf(read).module, name).length > 0;
  if (!writes.length && !isSetHere && !linker.shapesOf(read).length) inflow.fromSource("open", read);
}
