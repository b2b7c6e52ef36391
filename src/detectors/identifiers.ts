import { range, unique } from "../system/collections.js";

const LONGEST_RANGE = 20;

/** Spells out "CVE-2099-1001 to CVE-2099-1003". */
function withRanges(text: string): string {
  return text.replace(/(CVE-\d{4}-)(\d{4,})\s+(?:to|through)\s+\1(\d{4,})/g, (found, prefix, first, last) =>
    last > first && last - first <= LONGEST_RANGE
      ? range(last - first + 1)
          .map((step) => prefix + String(Number(first) + step).padStart(4, "0"))
          .join()
      : found,
  );
}

export function cvesIn(text: string): string[] {
  return unique(
    [...withRanges(text).matchAll(/(?<![a-z])CVE[-_ ](\d{4})[-_](\d{4,})/gi)].map(
      ([, year, number]) => `CVE-${year}-${number}`,
    ),
  );
}

export function cwesIn(text: string): string[] {
  return unique([...text.matchAll(/\bCWE[-_ ]?(\d+)/gi)].map(([, number]) => `CWE-${Number(number)}`));
}

export function yearOf(cve: string | null | undefined): number | null {
  return Number(/^CVE-(\d{4})/.exec(cve ?? "")?.[1]) || null;
}

export function cvesOf({ cve, otherCves = [] }: { cve: string | null; otherCves?: string[] }): string[] {
  return cve ? [cve, ...otherCves] : [];
}
