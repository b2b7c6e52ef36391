import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { markerSchema, versionPatternSchema } from "../../detectors/components/stated.js";
import { packagePath } from "../../system/package.js";
import { readYaml } from "../../system/yaml.js";

const repositorySchema = z.strictObject({
  url: z.url({ protocol: /^https$/ }),
  /** Matches the tags of releases. Without it, each version that the library ever stated is one. */
  tags: versionPatternSchema.optional(),
  /** Where versions are stated, if there are no `tags` and it is not the default branch. */
  branch: z.string().optional(),
  /** The folder that is the library, where the repository holds more. */
  root: z.string().optional(),
});

const entrySchema = z.strictObject({
  /** The project's own first. Others supply releases that it lacks. With none, only `version` names a copy. */
  repositories: z.array(repositorySchema).default([]),
  /** Where the first repository is not the project's own. */
  purl: z.string().startsWith("pkg:").optional(),
  /** Its names in advisories, as CPE's `vendor:product`. */
  products: z.array(z.string()).default([]),
  /** Its other names: in pairs, in distributions' recipes and in OSV. */
  aliases: z.array(z.string()).default([]),
  /** The libraries that it was forked from. Their recorded fixes hold for the functions that it kept. */
  forkOf: z.array(z.string()).default([]),
  /** Patterns in .gitignore syntax, from `root`: other projects' code, or what is not this library. */
  exclude: z.array(z.string()).default([]),
  /** How it states its version. The first that gives one wins. */
  version: z.array(markerSchema).default([]),
});

/** One file of libraries/, which is named for its library. */
export type CatalogueEntry = z.infer<typeof entrySchema> & { name: string };
export type CatalogueRepository = z.infer<typeof repositorySchema>;

export function readCatalogueEntry(path: string): CatalogueEntry {
  return { name: basename(path, ".yaml"), ...readYaml(path, entrySchema) };
}

export function readCatalogue(folder = packagePath("libraries")): CatalogueEntry[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(".yaml"));
  return files.sort().map((name) => readCatalogueEntry(join(folder, name)));
}
