// https://ossf.github.io/osv-schema/
import { z } from "zod";
import type { Range } from "../../../detectors/components/advisory.js";
import { compareVersions } from "../../../detectors/components/versions.js";
import { cvesIn, cwesIn } from "../../../detectors/identifiers.js";
import { originOf } from "../../dataset/origin.js";
import { type Affected, advisoryOf, day, linked, list, text } from "../advisory.js";
import { severityOfWord } from "../severity.js";

const eventSchema = z.object({ introduced: text, fixed: text, last_affected: text, limit: text });
type Event = z.infer<typeof eventSchema>;

const vectors = list(z.object({ score: z.string() })).transform((all) => all.map(({ score }) => score));

const affectedSchema = z.object({
  package: z.object({ ecosystem: text, name: text }).nullish(),
  severity: vectors,
  ranges: list(z.object({ type: z.string(), repo: text, events: list(eventSchema) })),
  versions: list(z.string()),
});

/** Their packages are C libraries with the projects' own versions. Others hold bindings, or number their own builds. */
const NATIVE_ECOSYSTEM = /^(?:GIT|OSS-Fuzz|ConanCenter|vcpkg|)$/i;
const DISTRIBUTION =
  /^(?:Debian|Ubuntu|Alpine|Red Hat|Rocky Linux|AlmaLinux|(?:open)?SUSE|Mageia|Photon OS|openEuler)\b/;

function rangesOf(events: Event[]): Range[] {
  const versionOf = (event: Event) => (event.introduced ?? event.fixed ?? event.last_affected ?? "").replace(/^v/, "");
  // At one version, a fix ends the range before, and `last_affected` the range that starts there.
  const turn = (event: Event) => (event.fixed ? 0 : event.introduced ? 1 : 2);
  const timeline = events
    .filter(versionOf)
    .sort((a, b) => compareVersions(versionOf(a), versionOf(b)) || turn(a) - turn(b));
  const ranges: Range[] = [];
  let open: Range | null = null;
  for (const { introduced, fixed, last_affected } of timeline) {
    if (introduced) open ??= introduced === "0" ? {} : { introduced };
    else if (open) {
      ranges.push({ ...(open as Range), ...(fixed ? { fixed } : { lastAffected: last_affected }) });
      open = null;
    }
  }
  if (open) ranges.push(open);
  // Nothing is said of what lies past the limits, so a range that reaches them keeps no end.
  const limits = events.flatMap(({ limit }) => limit ?? []);
  const isBeforeLimit = (version: string) =>
    !limits.length || limits.some((limit) => limit.includes("*") || compareVersions(version, limit) < 0);
  return ranges.filter(({ introduced = "0" }) => isBeforeLimit(introduced));
}

function affectedOf(entry: z.infer<typeof affectedSchema>, database: string): Affected {
  const { ecosystem = "", name } = entry.package ?? {};
  if (DISTRIBUTION.test(ecosystem)) return { name, isUnsure: true };
  if (!NATIVE_ECOSYSTEM.test(ecosystem)) return { product: `${ecosystem}:${name}:binding` };
  return {
    name,
    repository: entry.ranges.find(({ repo }) => repo)?.repo ?? (name?.includes("://") ? name : undefined),
    ranges: entry.ranges.filter(({ type }) => type !== "GIT").flatMap(({ events }) => rangesOf(events)),
    versions: entry.versions,
    statedBy: database,
  };
}

export const osv = z
  .object({
    id: z.string(),
    published: day,
    modified: day,
    withdrawn: text,
    aliases: list(z.string()),
    upstream: list(z.string()),
    summary: text,
    details: text,
    severity: vectors,
    affected: list(affectedSchema),
    references: list(z.object({ url: z.string(), type: text })),
    database_specific: z
      .object({ cwe_ids: list(z.string()).catch([]), severity: z.string().optional().catch(undefined) })
      .nullish(),
  })
  .transform((record) => {
    // A database may withdraw its record of a CVE that stands.
    if (record.withdrawn) return advisoryOf({ cves: [] });
    const { links, commits } = linked(record.references.map(({ url, type }) => ({ url, tags: type ? [type] : [] })));
    const fixes = record.affected
      .flatMap(({ ranges }) => ranges.filter(({ type }) => type === "GIT"))
      .flatMap(({ repo = "", events }) =>
        events.flatMap(({ fixed }) => (fixed ? { id: fixed, project: originOf(repo)?.project } : [])),
      );
    const own = cvesIn([record.id, ...record.aliases].join());
    const cves = own.length ? own : cvesIn(record.upstream.join());
    // A distribution's notice of several flaws does not say which fact is about which.
    if (!own.length && cves.length > 1) return advisoryOf({ cves, links, commits: [...fixes, ...commits] });
    return advisoryOf({
      cves,
      published: record.published,
      modified: record.modified,
      description: record.details ?? record.summary ?? "",
      cwe: cwesIn(record.database_specific?.cwe_ids.join() ?? ""),
      vectors: [...record.severity, ...record.affected.flatMap(({ severity }) => severity)],
      severity: severityOfWord(record.database_specific?.severity),
      affected: record.affected.map((entry) => affectedOf(entry, record.id.split("-")[0])),
      links,
      commits: [...fixes, ...commits],
    });
  });
