import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "./package.js";

/** All that a default scan's result depends on, besides the dependencies. The manifest has the digests of the pack's files. */
const FOLDERS = ["dist", "learned"];
const MANIFEST = "packs/default/manifest.json";

/** Tells one build of kenscan from another, which its version number does not. */
export function digestOfBuild(root = packagePath(".")): string {
  const names = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(?:js|json)$/.test(name))
      .map((name) => `${folder}/${name}`),
  );
  const hash = createHash("sha256");
  for (const name of [...names.sort(), MANIFEST]) hash.update(`${name}\0`).update(readFileSync(join(root, name)));
  return hash.digest("hex");
}
