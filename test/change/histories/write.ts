import type { Application, Helper, Part, Route, Sink, Use } from "./application.js";

/** How one language spells the parts. `isRestyled` chooses other quotes, names of variables and line breaks. */
interface Spelling {
  extension: string;
  start: string[];
  imports(part: Part): string;
  request: string;
  fn(name: string, parameter: string, body: string[]): string[];
  route(route: Route, body: string[], isRestyled: boolean): string[];
  declare(name: string, value: string): string;
  read(key: string): string;
  number(value: string): string;
  sink: string;
}

const indented = (lines: string[]) => lines.map((line) => `    ${line}`);

const python: Spelling = {
  extension: "py",
  start: ["import os", "from flask import Flask, request", "app = Flask(__name__)"],
  imports: ({ module, name }) => `from ${module} import ${name}`,
  request: "request",
  fn: (name, parameter, body) => [`def ${name}(${parameter}):`, ...indented(body)],
  route: ({ name, url }, body) => [`@app.route("${url}")`, `def ${name}():`, ...indented([...body, 'return "done"'])],
  declare: (name, value) => `${name} = ${value}`,
  read: (key) => `request.args["${key}"]`,
  number: (value) => `str(int(${value}))`,
  sink: "os.system",
};

const javascript: Spelling = {
  extension: "js",
  start: ['import { exec } from "child_process"', 'import express from "express"', "const app = express()"],
  imports: ({ module, name }) => `import { ${name} } from "./${module}.js"`,
  request: "req",
  fn: (name, parameter, body) => [`export function ${name}(${parameter}) {`, ...indented(body), "}"],
  route: ({ url }, body, isRestyled) =>
    isRestyled
      ? ["app.get(", ...indented([`"${url}",`, "function (req, res) {", ...indented(body), "},"]), ")"]
      : [`app.get("${url}", (req, res) => {`, ...indented(body), "})"],
  declare: (name, value) => `var ${name} = ${value}`,
  read: (key) => `req.query.${key}`,
  number: (value) => `String(parseInt(${value}, 10))`,
  sink: "exec",
};

export const SPELLINGS = { python, javascript };

export interface Written {
  files: Record<string, string>;
  /** As `path:line`, by id. */
  sinks: Map<number, string>;
  /** The id of the route at each `path:line`. */
  routes: Map<string, number>;
}

// The lines carry these marks only until their numbers are known.
const MARK = / @(sink|route)(\d+)$/;

function linesOf(app: Application, module: string, spelling: Spelling): string[] {
  const isRestyled = app.restyled.has(module);
  const variable = isRestyled ? "line" : "command";
  const run = ({ id, word, isMended }: Sink, value: string) => [
    spelling.declare(variable, `"${word} " + ${isMended ? spelling.number(value) : value}`),
    ...(isRestyled
      ? [`${spelling.sink}( @sink${id}`, `    ${variable}`, ")"]
      : [`${spelling.sink}(${variable}) @sink${id}`]),
  ];
  const read = (key: string) => spelling.declare("value", spelling.read(key));
  const pass = ({ key, sanitiser, target }: Use, route: Route) => {
    if ("sink" in target && target.reads) return [`${target.name}(${spelling.request}) @route${route.id}`];
    return [
      `${read(key)} @route${route.id}`,
      ...(sanitiser ? [`value = ${sanitiser.name}(value)`] : []),
      ...("sink" in target ? [`${target.name}(value)`] : run(target, "value")),
    ];
  };
  const helper = ({ name, reads, sink }: Helper) =>
    spelling.fn(name, reads ? spelling.request : "value", [...(reads ? [read(reads)] : []), ...run(sink, "value")]);
  const own = <T extends Part>(parts: T[]) => parts.filter((part) => part.module === module);
  const called = own(app.routes).flatMap(({ uses }) =>
    uses.flatMap(({ sanitiser, target }) => [sanitiser ?? [], "sink" in target ? target : []].flat()),
  );
  const inUse = new Set(app.routes.flatMap(({ uses }) => uses.map(({ target }) => target)));
  const lines = [
    ...[...new Set(called)].filter((part) => part.module !== module).map(spelling.imports),
    ...spelling.start,
    ...own(app.sanitisers).flatMap(({ name, works }) =>
      spelling.fn(name, "value", [`return ${works ? spelling.number("value") : "value"}`]),
    ),
    // One that reads the request is a flaw even with no route to it.
    ...own(app.helpers)
      .filter((one) => !one.reads || inUse.has(one))
      .flatMap(helper),
    ...own(app.routes).flatMap((route) =>
      spelling.route(
        route,
        route.uses.flatMap((use) => pass(use, route)),
        isRestyled,
      ),
    ),
  ];
  return isRestyled ? ["", ...lines.map((line) => line.replaceAll('"', "'"))] : lines;
}

export function written(app: Application, spelling: Spelling): Written {
  const result: Written = { files: {}, sinks: new Map(), routes: new Map() };
  for (const module of app.modules) {
    const path = `${module}.${spelling.extension}`;
    const lines = linesOf(app, module, spelling).map((line, at) => {
      const [, kind, id] = MARK.exec(line) ?? [];
      if (kind === "sink") result.sinks.set(Number(id), `${path}:${at + 1}`);
      if (kind === "route") result.routes.set(`${path}:${at + 1}`, Number(id));
      return line.replace(MARK, "");
    });
    result.files[path] = `${lines.join("\n")}\n`;
  }
  return result;
}
