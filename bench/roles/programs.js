import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readWebSource } from "../../dist/languages/web-source.js";
import { isCopy } from "../../dist/source/borrowed.js";
import { discover } from "../../dist/source/discover.js";
import { familyOf, webLanguageOf } from "../../dist/source/languages.js";
import { manifestsOnDisk } from "../../dist/source/manifests.js";
import { isTestCode } from "../../dist/source/test-paths.js";
import { Unjudgeable } from "../../dist/source/unit.js";
import { treeOf } from "../cves/trees.js";

/** Larger projects cost more and bring few more libraries. The exam has too few in C# to be so choosy. */
const maxBytesOf = (language) => (language === "csharp" ? 5e6 : 1.5e6);

/** The product's own code in the CVE's language, before the fix. Undefined if there is too much of it. */
export async function programOf({ repo, before, language, places }) {
  const cwd = await treeOf(repo, before);
  const paths = (await discover(["."], { cwd })).files.filter(
    (path) => familyOf(webLanguageOf(path)) === language && !isTestCode(path) && !isCopy(path, false),
  );
  if (paths.reduce((bytes, path) => bytes + statSync(join(cwd, path)).size, 0) > maxBytesOf(language)) return undefined;
  const files = [];
  for (const path of paths) {
    const source = await readWebSource(path, readFileSync(join(cwd, path))).catch((error) => {
      if (!(error instanceof Unjudgeable)) throw error;
    });
    if (typeof source === "object" && !isCopy(path, source.isReleased)) files.push({ path, ...source });
  }
  return { name: repo, files, read: manifestsOnDisk(cwd, ["."]), flaws: places };
}
