// Ubuntu's CVE tracker as JSON: https://github.com/vulsio/vuls-data-raw-ubuntu-cve-tracker
import { z } from "zod";
import { cvesIn } from "../../../detectors/identifiers.js";
import { groupBy, unique } from "../../../system/collections.js";
import { type Affected, advisoryOf, day, linked, list, saysRejected, text } from "../advisory.js";
import { severityOfWord } from "../severity.js";

const packageSchema = z.object({ status: text, note: text, patches: list(z.object({ source: text, text })) });
type Row = z.infer<typeof packageSchema> & { series: string; name: string };

/** 2.9.14 for the package 1:2.9.14+dfsg-1.1. Nothing for a package that is not what its number says. */
function releaseOf(version: string): string[] {
  const [, release] =
    /^(?:\d+:)?(\d+(?:\.\d+)*[a-z]{0,2})(?![a-z])/.exec(version.replace(/\.?(?:dfsg|rel)/, "+")) ?? [];
  return release && !/really|^0\.0(?:\.0)?[~+]/.test(version) ? [release] : [];
}

function versionsIn(rows: Row[], ...statuses: string[]): string[] {
  const notes = rows.filter(({ status = "" }) => statuses.includes(status)).flatMap(({ note = "" }) => note.split(","));
  return notes.map((note) => note.trim()).filter((note) => /^v?\d\S*$/.test(note));
}

const isPackage = (version: string) => /-\d|[:+~]/.test(version);
/** A fix that was put into an old release. */
const isBackport = (version: string) => /ubuntu\d+\.\d|esm|deb\d+u|build0\./.test(version);

function affectedOf(name: string, rows: Row[], isAlone: boolean): Affected[] {
  const [upstream, series] = [true, false].map((is) => rows.filter((row) => (row.series === "upstream") === is));
  const released = versionsIn(upstream, "released");
  const packaged = versionsIn(series, "released", "not-affected");
  const hadIt = series.some(({ status }) => status !== "not-affected" && status !== "DNE");
  if (!hadIt && !released.length && !packaged.length) return [];
  if (upstream.some(({ status }) => status === "not-affected") && !versionsIn(series, "released").length) return [];
  const inDevelopment = versionsIn(
    series.filter((row) => row.series === "devel"),
    "released",
    "not-affected",
  );
  const releasesOf = (versions: string[]) => unique(versions.filter((one) => !isBackport(one)).flatMap(releaseOf));
  return [
    {
      name,
      // Packages that bundle the flawed code are listed too.
      isUnsure: !isAlone,
      fixes: released.filter((version) => !isPackage(version)),
      patchedIn: releasesOf([...released.filter(isPackage), ...inDevelopment]),
      isUnfixed: series.some((row) => row.series === "devel" && /^(?:needed|deferred)$/.test(row.status ?? "")),
      cleanIn: releasesOf(packaged),
      backportedTo: unique(versionsIn(series, "released").filter(isBackport).flatMap(releaseOf)),
    },
  ];
}

export const ubuntu = z
  .object({
    candidate: z.string(),
    description: text,
    priority: text,
    public_date: day.catch(null),
    cvss: z.record(z.string(), z.string()).nullish(),
    references: list(z.string()),
    bugs: list(z.string()),
    packages: z.record(z.string(), z.record(z.string(), packageSchema)).nullish(),
  })
  .transform(({ candidate, description = "", priority, public_date, cvss, references, bugs, packages }) => {
    const rows = Object.entries(packages ?? {}).flatMap(([series, byName]) =>
      Object.entries(byName).map(([name, row]): Row => ({ ...row, series, name })),
    );
    const byName = groupBy(rows, ({ name }) => name);
    const patches = rows.flatMap((row) => row.patches).filter(({ source }) => source === "upstream");
    const urls = unique([...patches.map((patch) => patch.text ?? ""), ...references, ...bugs]);
    return advisoryOf({
      cves: cvesIn(candidate),
      isRejected: saysRejected(description),
      published: public_date,
      description,
      vectors: Object.values(cvss ?? {}).map((vector) => vector.trim().split(" ")[0]),
      severity: severityOfWord(priority?.replace("negligible", "low")),
      affected: [...byName].flatMap(([name, own]) => affectedOf(name, own, byName.size === 1)),
      ...linked(urls.filter((url) => !/introduc/i.test(url)).map((url) => ({ url: url.trim().split(" ")[0] }))),
    });
  });
