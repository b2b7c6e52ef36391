import { z } from "zod";
import { unique } from "../../../system/collections.js";
import { git } from "../../../system/git.js";
import { packagePath } from "../../../system/package.js";
import { readYaml } from "../../../system/yaml.js";
import { currentCloneOfUrl } from "../clone.js";

const layersSchema = z.array(z.strictObject({ url: z.url({ protocol: /^https$/ }), branches: z.string() }));

/** A repository of recipes, with the commits at which its branches stood. */
export interface PinnedLayer {
  url: string;
  heads: string[];
}

/** The repositories that the file lists, as their clones have them now. */
export async function pinLayers(
  clones: string,
  path = packagePath("libraries/sources/patches.yaml"),
): Promise<PinnedLayer[]> {
  const pins: PinnedLayer[] = [];
  for (const { url, branches } of readYaml(path, layersSchema)) {
    const format = "--format=%(objectname) %(refname:lstrip=2)";
    const listing = await git(await currentCloneOfUrl(url, clones), ["for-each-ref", format, "refs/heads"]);
    const kept = [...listing.matchAll(/^(\w+) (.+)$/gm)].filter(([, , name]) => new RegExp(branches).test(name));
    pins.push({ url, heads: unique(kept.map(([, commit]) => commit)) });
  }
  return pins;
}
