import { parse } from "yaml";
import type { Role } from "../../detectors/injection/roles/guess.js";
import type { ModelLanguage } from "../../flow/models/vocabulary.js";
import { listTree, readBlobs } from "../../system/git.js";
import type { Answer, RoleExample } from "./example.js";
import { familyOf } from "./families.js";

// Reads the data extensions in which CodeQL describes libraries.

export const COMMUNITY_PACKS = {
  url: "https://github.com/GitHubSecurityLab/CodeQL-Community-Packs",
  commit: "4036c55cbf6290ce0af24b507616510000e0fb27",
  licence: "MIT",
  copyright: "Copyright (c) 2023 GitHub Security Lab",
};

const FOLDERS = ["java/ext/manual", "java/ext-library-sources", "csharp/ext/manual", "csharp/ext-library-sources"];
const ROLE_OF_KIND: Record<string, Role> = { sql: "sql", xss: "xss", "open-url": "ssrf", url: "ssrf" };

/** A package, a type, whether subtypes count, a member, its parameters, a selector, a place, a kind, a provenance. */
type Row = [string, string, boolean, string, string, string, string, string, string];

interface Extension {
  addsTo: { extensible: string };
  data: Row[] | null;
}

function answerOf(table: string, [, , , , , , place, kind]: Row): Answer | undefined {
  const [, holder, position] = /^(Argument|Parameter)\[(\d)\]$/.exec(place) ?? [];
  if (table === "sinkModel") return position && ROLE_OF_KIND[kind] ? [position, ROLE_OF_KIND[kind]] : undefined;
  if (table !== "sourceModel" || kind !== "remote") return undefined;
  // These rows list the parameters of libraries that outside data was seen to reach, and that are no known sink.
  if (holder === "Parameter") return [position, "neither"];
  return place === "ReturnValue" ? [undefined, "source"] : undefined;
}

function exampleOf(language: ModelLanguage, [library, type, , name]: Row, [argument, role]: Answer): RoleExample {
  const [owner, member] = [type, name].map((one) =>
    one
      .trim()
      .replace(/<.*/, "")
      .replace(/^.*[$+]|^[gs]et_/, ""),
  );
  return {
    signature: { language, kind: "call", library, owner: owner === member ? "" : owner, member, argument },
    role,
    family: familyOf(language, library),
    origin: role === "neither" ? "reached calls" : "published",
  };
}

/** Rows marked as generated are left out. Too many are wrong: to them a logger's calls are requests. */
export function examplesOfExtensions(language: ModelLanguage, text: string): RoleExample[] {
  const extensions: Extension[] = parse(text, { logLevel: "silent" })?.extensions ?? [];
  return extensions.flatMap(({ addsTo, data }) =>
    (data ?? []).flatMap((row) => {
      const [member, provenance] = [row[3], row[8]];
      const answer = member && provenance === "manual" && answerOf(addsTo.extensible, row);
      return answer ? exampleOf(language, row, answer) : [];
    }),
  );
}

/** `clone` is of `COMMUNITY_PACKS`. */
export async function publishedExamples(clone: string): Promise<RoleExample[]> {
  const listed = await listTree(clone, COMMUNITY_PACKS.commit, FOLDERS);
  const files = listed.filter(({ path }) => /\/(?:generated|manual)\/.*\.yml$/.test(path));
  const blobs = await readBlobs(
    clone,
    files.map(({ blob }) => blob),
  );
  return files.flatMap(({ path }, at) => examplesOfExtensions(path.split("/")[0] as ModelLanguage, String(blobs[at])));
}
