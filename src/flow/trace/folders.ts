const ASSETS = /(?:^|\/)(?:static|assets|public|wwwroot|webapp|resources|media|docs?|site|www|web|Scripts|Content)\//;
const BORROWED = /(?:^|\/)(?:_?vendor(?:s|ed)?|(?:third|3rd)[-_]?party|externals?)\//i;
const BORROWED_ASSET = /(?:^|\/)(?:libs?|plugins?|addons?|ext|bower)\/|[-./]v?\d+\.\d+(?:\.\d+)?[./-]/i;

/** Other people's code, copied in. What it stores and exports is its own affair, so only a request's data counts there. */
export function isBorrowed(path: string): boolean {
  const assets = ASSETS.exec(path);
  return (
    BORROWED.test(path) || (assets !== null && /\.[cm]?js$/.test(path) && BORROWED_ASSET.test(path.slice(assets.index)))
  );
}

/** A script that is served to the project's own pages, so that all its callers are in the project. */
export function isAsset(path: string): boolean {
  return (ASSETS.test(path) && /\.[cm]?[jt]sx?$/.test(path)) || BORROWED.test(path);
}
