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
