import { ANY_KEY } from "../ir/code.js";
import { isPosition, type Path, type Site, uncapitalised } from "../link/site.js";
import { NONE, ParameterSlot, RECEIVER, type Value } from "../summarise/summary.js";
import { argumentFacts, forCommands } from "./defences.js";
import { NO_FACTS } from "./facts.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { FILLS_RECEIVER, fillsSlot, keysMeet, parametersChanged } from "./states.js";
import { throughUnknownCall } from "./through-calls.js";
import { throughPropagator, unknownStep } from "./through-propagators.js";
import { throughSource } from "./through-sources.js";

// What a call does to its receiver and its arguments.

function throughContainerWrite(setting: TraceSetting, site: Site, before: Value, path: Path, inflow: Inflow): boolean {
  const { linker } = setting;
  const { contents } = linker;
  const rows = linker.rowsOf(site, "containers");
  const given = site.positional;
  const trail = { value: site.value, role: "assigned" } as const;
  if (rows.some(({ does }) => does === "put") && given.length > 1) {
    const keys = given.slice(0, -1).map((key) => contents.constantOf(key) ?? ANY_KEY);
    const meets = keys.every((key, at) => key === ANY_KEY || (path[at] ?? ANY_KEY) === ANY_KEY || key === path[at]);
    if (meets)
      inflow.from(
        { value: given[given.length - 1], path: path.slice(keys.length) },
        { facts: NO_FACTS, trail },
        site.context,
      );
  } else if (rows.some(({ does }) => does === "add")) {
    const earlier = path.length ? "" : contents.textOf(before);
    const facts = earlier
      ? argumentFacts(
          contents
            .itemsOf(before)
            ?.map((item) => contents.textOf(item))
            .join(" ") ?? earlier,
        )
      : NO_FACTS;
    for (const value of given)
      inflow.from(
        { value, path: isPosition(path[0]) ? path.slice(1) : path },
        { facts: forCommands(facts), trail },
        site.context,
      );
  }
  return rows.length > 0;
}

/** What a call put into an object. */
export function throughChange(setting: TraceSetting, changed: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph, contents } = linker;
  const [before, call] = graph.inputs(changed);
  const [slot, site] = [graph.text(changed), linker.siteOf(call)];
  for (const row of linker.rowsOf(site, "sources"))
    if (fillsSlot(row, slot)) throughSource(setting, site, { ...row, at: slot }, { value: call, path }, inflow);
  for (const row of linker.rowsOf(site, "propagators").filter(({ to }) => to.includes(slot))) {
    const from = row.from.filter((place) => place !== slot);
    throughPropagator(
      setting,
      site,
      { ...row, from },
      path,
      inflow,
      row.as.includes("joined") ? contents.textOf(before) : "",
    );
  }
  if (slot === RECEIVER && throughContainerWrite(setting, site, before, path, inflow)) return;
  // An `out` argument of an unknown call is like its result.
  if (before === NONE && !site.targets.length && !linker.isModelled(site))
    throughUnknownCall(setting, site, path, inflow);

  for (const parameter of parametersChanged(linker, site, slot)) {
    const final = graph.input(parameter, ParameterSlot.Final);
    if (path.length || graph.positionOf(parameter) >= 0)
      inflow.fromCallee(site, graph.ownerOf(parameter), { value: final, path });
  }
  if (slot !== RECEIVER || site.targets.length || linker.isModelled(site) || !FILLS_RECEIVER.test(site.name)) return;
  const setter = site.args.length === 1 ? /^set([A-Z].*)/.exec(site.name) : null;
  const isRead = setter && path.length > 0 && keysMeet(uncapitalised(setter[1]), path[0]);
  if (isRead)
    inflow.from(
      { value: site.args[0], path: path.slice(1) },
      { facts: NO_FACTS, trail: { value: call, role: "assigned" } },
      site.context,
    );
  else if (!path.length)
    for (const operand of site.at("arguments")) inflow.from(operand, unknownStep(site), site.context);
}
