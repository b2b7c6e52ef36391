import { basename } from "node:path";
import { z } from "zod";
import { cvesIn, cwesIn, yearOf } from "../../detectors/identifiers.js";
import { unique } from "../../system/collections.js";
import { originOf } from "./origin.js";

/** What a record of NVD or OSV, or a note named for a CVE, says about one flaw. */
export interface Advisory {
  cves: string[];
  cwe: string[];
  year: number | null;
  project: string | null;
  /** Commits that it names as the fix, perhaps abbreviated. */
  commits: string[];
}

const list = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const common = {
  id: z.string(),
  published: z.string().optional(),
  references: list(z.object({ url: z.string(), type: z.string().optional() })),
};

// https://csrc.nist.gov/schema/nvd/api/2.0/cve_api_json_2.0.schema
const nvdSchema = z.object({
  ...common,
  vulnStatus: z.string().optional(),
  weaknesses: list(z.object({ description: list(z.object({ value: z.string() })) })),
  configurations: list(z.object({ nodes: list(z.object({ cpeMatch: list(z.object({ criteria: z.string() })) })) })),
});

// https://ossf.github.io/osv-schema/
const osvSchema = z.object({
  ...common,
  withdrawn: z.string().optional(),
  aliases: list(z.string()),
  database_specific: z.object({ cwe_ids: list(z.string()) }).optional(),
  affected: list(
    z.object({
      package: z.object({ name: z.string().optional() }).optional(),
      ranges: list(
        z.object({
          type: z.string(),
          repo: z.string().optional(),
          events: list(z.object({ fixed: z.string().optional() })),
        }),
      ),
    }),
  ),
});

function linkedCommits(references: readonly { url: string; type?: string }[]): { project: string; commit: string }[] {
  return references.flatMap(({ url, type }) => {
    const origin = type === "INTRODUCED" ? null : originOf(url);
    return origin?.commit ? { project: origin.project, commit: origin.commit } : [];
  });
}

function dated(cves: string[], published = ""): Pick<Advisory, "cves" | "year"> {
  return { cves, year: yearOf(cves[0]) ?? (Number(published.slice(0, 4)) || null) };
}

const fromNvd = nvdSchema.transform(
  ({ id, published, references, vulnStatus, weaknesses, configurations }): Advisory | null => {
    if (vulnStatus === "Rejected") return null;
    const links = linkedCommits(references);
    const product = configurations[0]?.nodes[0]?.cpeMatch[0]?.criteria.split(":")[4];
    return {
      ...dated(cvesIn(id), published),
      cwe: cwesIn(weaknesses.flatMap(({ description }) => description.map(({ value }) => value)).join()),
      project: links[0]?.project ?? product?.replace(/^linux_kernel$/, "linux") ?? null,
      commits: unique(links.map(({ commit }) => commit)),
    };
  },
);

const fromOsv = osvSchema.transform(
  ({ id, published, references, withdrawn, aliases, database_specific, affected }): Advisory | null => {
    if (withdrawn) return null;
    const ranges = affected.flatMap((entry) => entry.ranges).filter(({ type }) => type === "GIT");
    const links = linkedCommits(references);
    return {
      ...dated(cvesIn([id, ...aliases].join()), published),
      cwe: cwesIn(database_specific?.cwe_ids.join() ?? ""),
      project:
        originOf(ranges[0]?.repo ?? "")?.project ??
        links[0]?.project ??
        affected[0]?.package?.name?.toLowerCase() ??
        null,
      commits: unique([
        ...ranges.flatMap(({ events }) => events.flatMap(({ fixed }) => fixed ?? [])),
        ...links.map(({ commit }) => commit),
      ]),
    };
  },
);

/** The schema that reads a record. Only OSV has `modified`. */
export function advisorySchemaFor(record: object): z.ZodType<Advisory | null> {
  return "modified" in record || ("affected" in record && !("lastModified" in record)) ? fromOsv : fromNvd;
}

// "Fixes:" is not among them: that trailer names the commit that brought the flaw in.
const NAMES_THE_FIX =
  /^\W*(?:from|commit|fixed[- ](?:in|by)|upstream[- ](?:status|commit|patch)|origin|cherry[- ]picked from)\b.*/gim;

/** Reads a project's advisory or a distribution's patch, up to where its diff starts. Null unless it is named for a CVE. */
export function advisoryOfNote(path: string, text: string): Advisory | null {
  const cves = cvesIn(basename(path));
  if (!cves.length) return null;
  const [head] = text.split(/^(?:diff -|--- |Index: )/m, 1);
  const commits = (head.match(NAMES_THE_FIX) ?? []).join("\n").match(/\b[0-9a-f]{9,40}\b/g) ?? [];
  return { ...dated(cves), cwe: cwesIn(head), project: null, commits: unique(commits) };
}
