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

export interface Origin {
  project: string;
  /** Its web address, without any user name or token. */
  repository?: string;
  commit?: string;
}

/** What the address of a repository, or of a commit in one, tells. */
export function originOf(address: string): Origin | null {
  const text = address.trim().replace(/^[\w.-]+@([\w.-]+):(?!\/)/, "https://$1/");
  const [, host, rest] = /^(?:[a-z+]+:\/\/)?(?:[^/@]*@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?\/(.+)$/i.exec(text) ?? [];
  if (!rest) return null;
  const commit = /(?:\/commits?\/|\/\+\/|[?;&](?:id|h)=)([0-9a-f]{7,64})\b/i.exec(rest)?.[1].toLowerCase();
  const gitweb = /[?;&]p=([^;&]+)/.exec(rest)?.[1];
  const path = (gitweb ?? rest)
    .replace(/(?:\/-)?\/(?:commits?|pull|\+)(?:[/?].*)?$|[?#].*/, "")
    .replace(/(?:\.git)?\/*$/, "");
  const project = path.split("/").at(-1)?.toLowerCase();
  return project ? { project, repository: gitweb ? undefined : `https://${host}/${path}`, commit } : null;
}
