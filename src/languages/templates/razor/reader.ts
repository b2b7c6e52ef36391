import { posix } from "node:path";
import { classNameOf, lowerPieces, type Piece } from "../pieces.js";
import type { Reader } from "../template.js";
import { RazorScanner } from "./scanner.js";
import { FIRST, LAST, linkViewData } from "./view-data.js";

const VIEW = "Microsoft.AspNetCore.Mvc.Razor.RazorPage";
const LAYOUT = /\bLayout\s*=\s*(?:"([^"\n]+)"|null)/;
const TEXT_IN_ROUTE = /\{\**([A-Za-z_]\w*)\??\}/g;

/** A view that names no layout has the usual one. Partial views, whose names begin with `_`, have none. */
function layoutOf({ body }: RazorScanner, stem: string): Piece | undefined {
  const setting = body.find(({ code }) => LAYOUT.test(code));
  const name = setting ? LAYOUT.exec(setting.code)?.[1] : stem.startsWith("_") ? undefined : "_Layout";
  return name === undefined ? undefined : { code: name, line: setting?.line ?? 1 };
}

/** A view, a Razor Page or a Blazor component, as the class that Razor makes of it. */
export const readRazor: Reader = async (text, path) => {
  const isComponent = /\.razor$/i.test(path);
  const scanner = new RazorScanner(text, isComponent);
  const stem = posix.parse(path).name.replace(/\W|^(?=\d)/g, "_");
  const directives = (name: string) => scanner.directives.filter((one) => one.name === name);
  const written = (name: string, form: (code: string) => string) =>
    directives(name).flatMap(({ code, line }) => (code ? { code: form(code), line } : []));
  const model = directives("model")[0]?.code;
  // A page's model, and a component's code-behind, keep their state in fields. The page sees those as a subclass would.
  const isPage = !isComponent && directives("page").length > 0;
  const bases = [isComponent ? stem : VIEW, isPage && model, directives("inherits")[0]?.code].filter(Boolean);
  const routeValues = directives("page").flatMap(({ code, line }) =>
    [...code.matchAll(TEXT_IN_ROUTE)].map(([, name]) => ({
      code: `this.${name[0].toUpperCase()}${name.slice(1)} = __razor.Input();`,
      line,
    })),
  );
  const declared = isPage ? "var Model = this;" : model ? `${model} Model = __given;` : "";

  const lowered = await lowerPieces(path, "csharp", [
    ...written("using", (code) => `using ${code};`),
    `class ${isComponent ? stem : classNameOf(path)} : ${bases.join(", ")} {`,
    ...written("inject", (code) => `${code};`),
    ...scanner.members,
    `async void RenderView() { var __given = Model; if (${FIRST}) {} { ${declared}`,
    ...(isComponent ? routeValues : []),
    ...scanner.body,
    `} if (${LAST}) {} } }`,
  ]);
  linkViewData(lowered.code, isComponent ? undefined : layoutOf(scanner, stem));
  return lowered;
};
