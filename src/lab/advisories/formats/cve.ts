// CVE JSON 5: https://cveproject.github.io/cve-schema/schema/docs/
import { z } from "zod";
import { cvesIn, cwesIn } from "../../../detectors/identifiers.js";
import { originOf } from "../../dataset/origin.js";
import { type Affected, advisoryOf, day, english, linked, list, references, text } from "../advisory.js";
import { severityOfWord } from "../severity.js";
import { configurations, readCpe } from "./cpe.js";
import { fixCommitsOf, versionSchema, versionsOf } from "./cve-versions.js";

export const productSchema = z.object({
  vendor: text,
  product: text,
  packageName: text,
  collectionURL: text,
  repo: text,
  cpes: list(z.string()),
  defaultStatus: text,
  versions: list(versionSchema),
});

const vector = z.object({ vectorString: text }).optional();

const metricSchema = z.object({
  cvssV3_1: vector,
  cvssV3_0: vector,
  cvssV4_0: vector,
  cvssV2_0: vector,
  other: z.object({ type: text, content: z.object({ text: text.catch(undefined) }).optional() }).optional(),
});

const containerSchema = z.object({
  providerMetadata: z.object({ shortName: text, dateUpdated: day }).optional(),
  datePublic: day,
  descriptions: english,
  affected: list(productSchema),
  cpeApplicability: configurations,
  problemTypes: list(z.object({ descriptions: list(z.object({ cweId: text, description: text })) })),
  metrics: list(metricSchema),
  references,
});

const OTHER_LANGUAGES = /npmjs|pypi|python\.org|rubygems|crates\.io|maven|nuget|packagist|cpan|pkg\.go|wordpress/i;

export function affectedOfProduct(entry: z.infer<typeof productSchema>, provider?: string): Affected[] {
  const { vendor = "", packageName, collectionURL = "", repo, defaultStatus } = entry;
  const name = entry.product?.replace(/^n\/a$/i, "") || packageName;
  const stated = versionsOf(entry.versions, defaultStatus);
  const isClean = defaultStatus !== "affected" && entry.versions.every(({ status }) => status === "unaffected");
  if (isClean && !stated.ranges.length && (defaultStatus === "unaffected" || entry.versions.length)) return [];
  if (OTHER_LANGUAGES.test(collectionURL)) return [{ product: `${vendor}:${name}:binding` }];
  // Red Hat names its own products, and the library as their package.
  if (/redhat\.com/.test(collectionURL)) return [{ name: packageName, isUnsure: true }];
  const cpes = entry.cpes.flatMap((cpe) => readCpe(cpe) ?? []);
  const byCpe = cpes.map(({ product, isNative }) => ({
    ...stated,
    product: isNative ? product : `${product}:binding`,
  }));
  if (!name && !repo) return byCpe;
  // GitHub's CNA publishes what a repository's maintainers wrote. Without a fix, it may be an outsider's report.
  const isMaintainers = provider === "GitHub_M";
  const own: Affected = {
    ...stated,
    product: /^(?:n\/a)?$/i.test(vendor) ? undefined : `${vendor}:${name}`.toLowerCase().replaceAll(" ", "_"),
    name,
    repository: isMaintainers ? `https://github.com/${vendor}/${name}` : (repo ?? (collectionURL || undefined)),
    statedBy: isMaintainers ? (stated.ranges.every(({ fixed }) => fixed) ? name : undefined) : provider,
  };
  return [own, ...byCpe];
}

export const cve = z
  .object({
    cveMetadata: z.object({ cveId: z.string(), state: text, datePublished: day, dateUpdated: day }),
    containers: z.object({ cna: containerSchema, adp: list(containerSchema) }),
  })
  .transform(({ cveMetadata, containers: { cna, adp } }) => {
    const containers = [cna, ...adp];
    const metrics = containers.flatMap((container) => container.metrics);
    const problems = containers.flatMap(({ problemTypes }) => problemTypes.flatMap(({ descriptions }) => descriptions));
    const { links, commits } = linked(containers.flatMap((container) => container.references));
    const fixes = cna.affected.flatMap(({ repo = "", versions }) =>
      fixCommitsOf(versions).map((id) => ({ id, project: originOf(repo)?.project })),
    );
    return advisoryOf({
      cves: cvesIn(cveMetadata.cveId),
      isRejected: cveMetadata.state === "REJECTED",
      exploited: metrics.some(({ other }) => other?.type === "kev"),
      published: cna.datePublic ?? cveMetadata.datePublished,
      modified: cveMetadata.dateUpdated ?? cna.providerMetadata?.dateUpdated ?? null,
      description: cna.descriptions,
      cwe: cwesIn(problems.map(({ cweId, description }) => cweId ?? description).join()),
      vectors: metrics.flatMap(({ other, ...scored }) =>
        Object.values(scored).flatMap((one) => one?.vectorString ?? []),
      ),
      severity: metrics.map(({ other }) => severityOfWord(other?.content?.text)).find(Boolean) ?? null,
      affected: containers.flatMap((container) => [
        ...container.affected.flatMap((entry) => affectedOfProduct(entry, container.providerMetadata?.shortName)),
        ...container.cpeApplicability,
      ]),
      links,
      commits: [...fixes, ...commits],
    });
  });
