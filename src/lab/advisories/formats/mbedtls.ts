// security-advisories/ of https://github.com/Mbed-TLS/mbedtls-docs: Markdown, with a table for each flaw.
import type { Range } from "../../../detectors/components/advisory.js";
import { compareVersions } from "../../../detectors/components/versions.js";
import { cvesIn, cwesIn } from "../../../detectors/identifiers.js";
import { type Advisory, type Affected, advisoryOf, type Commit } from "../advisory.js";
import { newest, rangesOfFixes } from "../ranges.js";
import { severityOfWord } from "../severity.js";

const OWNER = "https://github.com/Mbed-TLS";
const VERSION = /(?<![\w.])\d+\.\d+(?:\.\d+)?(?:-(?:beta|pre\d))?(?![\w]|\.[\dx])/g;

function cell(text: string, name: string): string {
  return new RegExp(String.raw`^\*\*${name}\*\* *\|(.*)`, "m").exec(text)?.[1].replaceAll("<br>", " ").trim() ?? "";
}

/** TF-PSA-Crypto 1.x is a part of Mbed TLS 4.x. Mbed Crypto had numbers of its own. */
function versionsIn(text: string): string[] {
  const own = text
    .replace(/TF.PSA.Crypto (?:up to )?1(?=\.)/g, "4")
    .replace(/Mbed Crypto(?:,? including)? [\d.]+/g, "");
  return (own.match(VERSION) ?? []).filter((version) => !/^1\./.test(version) || !/TF.PSA/.test(text));
}

function introducedIn(affects: string): string | undefined {
  const starts = /(?:from|since) (?:version )?\d|\d (?:and (?:up|above)|to|through|up to)\b|^\W*Mbed TLS [\d.]+$/;
  const fromTheStart = /(?:versions?|releases|TLS) (?:up to|prior to|before) [0-3]\.|and earlier/;
  const text = affects.replace(/TF.PSA.Crypto[^;,]*?\d[\d.]*/g, "");
  return starts.test(text) && !fromTheStart.test(text) ? text.match(VERSION)?.[0] : undefined;
}

/** The sentences that say what to upgrade to. */
function upgradesIn(text: string): string[] {
  const sentences = text.replace(/\s+/g, " ").match(/\bupgrade to .*?(?:\.(?= )|$| #| \*\*| ```)/gi) ?? [];
  return sentences.map((sentence) => sentence.replace(/ (?:for|in) the [\d.]+ branch|later [\d.]+ version/g, ""));
}

function inPsaCrypto(text: string): Affected[] {
  if (!/TF.PSA.Crypto/.test(cell(text, "Affects"))) return [];
  const fixes = [
    ...upgradesIn(text)
      .join()
      .matchAll(/TF.PSA.Crypto (\d[\d.]*\d)/g),
  ].map(([, version]) => version);
  return [{ repository: `${OWNER}/TF-PSA-Crypto`, ranges: rangesOfFixes(fixes), statedBy: "tf-psa-crypto" }];
}

function rangesIn(text: string): Range[] {
  const [affects, fixes] = [cell(text, "Affects"), upgradesIn(text).flatMap(versionsIn)];
  const introduced = introducedIn(affects);
  if (fixes.length) return rangesOfFixes(fixes, introduced);
  const lastAffected = /(?:up to|through|\d to) /.test(affects) ? newest(versionsIn(affects)) : undefined;
  return lastAffected && compareVersions(introduced ?? "0", lastAffected) <= 0 ? [{ introduced, lastAffected }] : [];
}

/** A fix that is given as a run of commits is left out, since its last commit is only a part of it. */
function commitsIn(text: string): Commit[] {
  const cells = /^\| Basic fix \|(.*)/m.exec(text)?.[1].split("|") ?? [];
  return cells
    .flatMap((one) => (one.includes("..") ? [] : (one.match(/\b[0-9a-f]{12,40}\b/g) ?? [])))
    .map((id) => ({ id }));
}

export function advisoriesOfMbedTls(path: string, page: string): Advisory[] {
  const month = /\d{4}-\d\d/.exec(path.slice(path.lastIndexOf("advisory")))?.[0];
  const flaws = page.split(/^(?=\*\*Title\*\*)/m);
  return flaws
    .filter((text) => /Mbed TLS|PolarSSL/i.test(cell(text, "Affects")) && !/not affected/.test(cell(text, "Affects")))
    .map((text) =>
      advisoryOf({
        cves: cvesIn(cell(text, "CVE")),
        published: month ? `${month}-01` : null,
        cwe: cwesIn(cell(text, "Impact")),
        severity: severityOfWord(cell(text, "Severity")),
        affected: [
          { repository: `${OWNER}/mbedtls`, ranges: rangesIn(text), statedBy: "mbedtls" },
          ...inPsaCrypto(text),
        ],
        commits: commitsIn(text),
      }),
    );
}
