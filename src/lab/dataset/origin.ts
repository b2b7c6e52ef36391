export interface Origin {
  project: string;
  /** Its web address, without any user name or token. */
  repository?: string;
  commit?: string;
}

const LINUX = "git.kernel.org/pub/scm/linux/kernel/git/stable/linux.git";

const COMMIT_LINKS = [
  /(?:\/commits?\/|\/\+\/)([0-9a-f]{7,64})\b/i,
  // cgit. A bug tracker's `?id=2212345` is no commit.
  /\/(?:commit|patch|diff)\b[^?]*\?(?:.*[;&])?id=([0-9a-f]{7,64})\b/i,
  // gitweb, where `h` may also be a file's id.
  /^(?=.*[?;&]a=(?:commit|commitdiff|commitdiff_plain|patch)\b).*[?;&]h=([0-9a-f]{7,64})\b/i,
];

/** What the address of a repository, or of a commit in one, tells. */
export function originOf(address: string): Origin | null {
  const text = address
    .trim()
    .replace(/%3B/gi, ";")
    .replace(/%3D/gi, "=")
    .replace(/^[\w.-]+@([\w.-]+):(?!\/)/, "https://$1/")
    .replace(/git\.kernel\.org\/(?:stable|linus|torvalds)\/(?:c\/)?/, `${LINUX}/commit/`);
  const [, host, rest] = /^(?:[a-z+]+:\/\/)?(?:[^/@]*@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?\/(.+)$/i.exec(text) ?? [];
  if (!rest) return null;
  const commit = COMMIT_LINKS.flatMap((link) => link.exec(rest)?.[1].toLowerCase() ?? []).at(0);
  const gitweb = /[?;&]p=([^;&]+)/.exec(rest)?.[1];
  const path = (gitweb ?? rest)
    .replace(/(?:\/-)?\/(?:commits?|pull|\+)(?:[/?].*)?$|\/(?:patch|diff)\/?\?.*|[?#].*/, "")
    .replace(/(?:\.git)?\/*$/, "");
  const project = path.split("/").at(-1)?.toLowerCase();
  return project ? { project, repository: gitweb ? undefined : `https://${host}/${path}`, commit } : null;
}
