import type { Value } from "../summarise/summary.js";
import type { Contents } from "./contents.js";
import type { EntryPoints } from "./entry-points.js";
import type { Project } from "./project.js";
import type { TemplateNames } from "./template-names.js";

/** The project, with the parts that are built on it. Templates and includes are joined on top of those. */
export interface Linking extends Project {
  readonly contents: Contents;
  readonly entryPoints: EntryPoints;
  readonly templateNames: TemplateNames;
  readonly callValues: readonly Value[];
  rowsByName: Project["rowsOf"];
}
