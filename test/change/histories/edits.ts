import {
  type Application,
  type Helper,
  type Part,
  type Route,
  readsForItself,
  type Sink,
  sinkOf,
  type Use,
} from "./application.js";

/** Chooses one. Undefined if there is none to choose, and the edit then does nothing. */
export type Pick = <T>(options: readonly T[]) => T | undefined;
type Edit = (app: Application, pick: Pick) => void;

function newPart(app: Application, pick: Pick, kind: string): Part {
  const id = ++app.lastId;
  return { id, name: `${kind}${id}`, module: pick(app.modules) as string };
}

function newSink(app: Application): Sink {
  const id = ++app.lastId;
  return { id, word: `tool${id}`, isMended: false };
}

function addUse(route: Route | undefined, use: Use): void {
  if (!route || route.words.has(sinkOf(use).word)) return;
  route.words.add(sinkOf(use).word);
  route.uses.push(use);
}

function addRoute(app: Application, pick: Pick): Route {
  const part = newPart(app, pick, "view");
  const route = { ...part, url: `/page${part.id}`, uses: [], words: new Set<string>() };
  app.routes.push(route);
  return route;
}

function addFlow(app: Application, pick: Pick, route = pick(app.routes)): void {
  const target = pick([undefined, undefined, ...app.helpers]) ?? newSink(app);
  // Routes often read a key of one name, but a flaw that takes another's place in a route is told from it by its key.
  const key = route?.words.size ? `key${++app.lastId}` : "name";
  addUse(route, { key, target, sanitiser: pick([undefined, undefined, ...app.sanitisers]) });
}

function copyOf(app: Application, use: Use): Use {
  return { ...use, target: "sink" in use.target ? use.target : { ...use.target, id: ++app.lastId } };
}

function remove<T>(list: T[], one: T | undefined): void {
  if (one) list.splice(list.indexOf(one), 1);
}

function change<T>(one: T | undefined, fields: (one: T) => Partial<T>): void {
  if (one) Object.assign(one, fields(one));
}

const usesOf = (app: Application) => app.routes.flatMap(({ uses }) => uses);
const partsOf = (app: Application): Part[] => [...app.routes, ...app.helpers, ...app.sanitisers];

export const EDITS = {
  "add a route": (app, pick) => addFlow(app, pick, addRoute(app, pick)),
  "add a flow": (app, pick) => addFlow(app, pick),
  "add a helper": (app, pick) => void app.helpers.push({ ...newPart(app, pick, "helper"), sink: newSink(app) }),
  "add a helper that reads the request": (app, pick) =>
    void app.helpers.push({ ...newPart(app, pick, "helper"), sink: newSink(app), reads: "name" }),
  "add a sanitiser": (app, pick) => void app.sanitisers.push({ ...newPart(app, pick, "clean"), works: true }),
  "mend or break a sink": (app, pick) => change(pick(usesOf(app).map(sinkOf)), (one) => ({ isMended: !one.isMended })),
  "empty or restore a sanitiser": (app, pick) => change(pick(app.sanitisers), (one) => ({ works: !one.works })),
  "call a sanitiser, or stop": (app, pick) =>
    change(pick(usesOf(app)), (use) => ({ sanitiser: use.sanitiser ? undefined : pick(app.sanitisers) })),
  "remove a route": (app, pick) => remove(app.routes, pick(app.routes)),
  "remove a flow": (app, pick) => {
    const uses = pick(app.routes)?.uses ?? [];
    remove(uses, pick(uses));
  },
  "move a function": (app, pick) => change(pick(partsOf(app)), () => ({ module: pick(app.modules) })),
  "rename a function": (app, pick) => change(pick(partsOf(app)), ({ name }) => ({ name: `${name}x` })),
  "rename a file": (app, pick) => {
    const [old, name] = [pick(app.modules), `module${++app.lastId}`];
    app.modules = app.modules.map((module) => (module === old ? name : module));
    for (const part of partsOf(app)) if (part.module === old) part.module = name;
  },
  "split a file": (app, pick) => {
    const [old, name] = [pick(app.modules), `module${++app.lastId}`];
    app.modules.push(name);
    for (const part of partsOf(app)) if (part.module === old && pick([true, false])) part.module = name;
  },
  "split a sink from its route": (app, pick) =>
    change(pick(usesOf(app).filter(({ target }) => !("sink" in target))), (use) => {
      const helper: Helper = { ...newPart(app, pick, "helper"), sink: sinkOf(use) };
      if (!use.sanitiser) helper.reads = pick([use.key, undefined]);
      app.helpers.push(helper);
      return { target: helper };
    }),
  "copy a route": (app, pick) => {
    const uses = pick(app.routes)?.uses ?? [];
    const copy = addRoute(app, pick);
    for (const use of uses) addUse(copy, copyOf(app, use));
  },
  reorder: (app, pick) => {
    app.routes.reverse();
    pick(app.routes)?.uses.reverse();
  },
  reformat: (app, pick) => {
    const module = pick(app.modules) as string;
    if (!app.restyled.delete(module)) app.restyled.add(module);
  },
} satisfies Record<string, Edit>;

/**
 * Each of these is a change by itself. A flaw that is reworded and also moved counts as new, and nothing tells a copy
 * from its original if that moves too.
 */
export const LONE_EDITS = {
  // One that reads the request is dropped when it is left unused, and its copy is then no more than a renaming.
  "copy a helper, and call the copy": (app, pick) =>
    change(pick(usesOf(app).filter((use) => "sink" in use.target && !readsForItself(use))), (use) => {
      const copy = { ...newPart(app, pick, "helper"), sink: { ...sinkOf(use), id: ++app.lastId } };
      app.helpers.push(copy);
      return { target: copy };
    }),
  "reword a command": (app, pick) => change(pick(usesOf(app).map(sinkOf)), ({ word }) => ({ word: `${word} -v` })),
  "read another key": (app, pick) => change(pick(usesOf(app)), ({ key }) => ({ key: `${key}_b` })),
} satisfies Record<string, Edit>;

export function firstVersion(pick: Pick): Application {
  const modules = ["shop", "tools", "admin"];
  const app: Application = { routes: [], helpers: [], sanitisers: [], modules, restyled: new Set(), lastId: 0 };
  for (const edit of ["add a helper", "add a helper that reads the request", "add a sanitiser"] as const)
    EDITS[edit](app, pick);
  for (let round = 0; round < 4; round++)
    for (const edit of ["add a route", "add a flow"] as const) EDITS[edit](app, pick);
  return app;
}
