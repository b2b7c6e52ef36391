import type { Conventions } from "../../flow/link/conventions.js";
import { GoModules } from "./modules.js";

export { OWN_PACKAGE } from "./modules.js";

/** `byte` and `rune` are not among them, since text is made of those. */
export const SCALAR_TYPE =
  /^(?:u?int(?:16|32|64|ptr)?|int8|float(?:32|64)|complex(?:64|128)|bool|Time|Duration|UUID|ObjectID|FileMode|Decimal|Null(?:Int\d+|Float64|Bool|Time))$/;

export const goConventions: Conventions = {
  constructorName: "",
  libraryIn: /^[\w-]+\.[\w.-]+(?=\/)(?:\/[\w-]+){1,2}|^[\w/]+/,
  composesTypes: true,
  getter: /^Get([A-Z].*)/,
  types: { scalar: SCALAR_TYPE, channel: /^Write(?:r|Closer)$/, function: /^func$|Func$/ },
  modules: (paths, read) => new GoModules(paths, read),
};
