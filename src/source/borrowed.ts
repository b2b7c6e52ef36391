// Code in a project that is not the project's own product: copies of libraries, the output of builds, and examples.

const ASSETS =
  /(?:^|\/)(?:_?static|[Aa]ssets|public|wwwroot|webapp|resources|media|docs?|site|www|web|Scripts|Content)\//;
const COPIED = /(?:^|\/)(?:_?vendor(?:s|ed)?|(?:third|3rd)[-_]?party|extern(?:als?)?)\//i;
const COPIED_ASSET = /(?:^|\/)_?(?:libs?|plugins?|addons?|ext|bower|build)\/|[-./]v?\d+[._]\d+(?:[._]\d+)?[./-]/i;
const HASHED = /[.-](?=[a-f]*\d)[\da-f]{8,32}(?:\.chunk)?\.js$/;
/** What is in these folders is sent as it is. */
const STATIC = /(?:^|\/)(?:static|assets|wwwroot)\//;
const BUILT = /(?:^|\/)(?:(?:dist|compiled|coverage)\/.*\.[cm]?js|build\/lib[^/]*\/.*\.py)$/;
const EXAMPLES = /(?:^|\/)(?:examples?|docs?|demos?|samples?|tutorials?|benchmarks?|playground)\//i;

const HEAD_LENGTH = 1_000;
const FIRST_COMMENTS = /^(?:\s*(?:\/\*[\s\S]*?(?:\*\/|$)|\/\/.*))+/;
const LICENCE_VERSION = /(?:licen[sc]e|GPL|BY)\W+(?:version\W+|v\W*)?\d\.\d|version \d\.\d of the/gi;
const BANNER = /\/\*!|@licen[sc]e|\bv\d+\.\d+|version\W+\d+\.\d+|\b\d+\.\d+\.\d+\b/i;
const UNIVERSAL_MODULE = /\bdefine\.amd\b/;

/** Whether a script begins as a library's release does: with a banner, or with the wrapper that fits any module system. */
export function looksReleased(text: string): boolean {
  const head = text.slice(0, HEAD_LENGTH);
  const [comments] = FIRST_COMMENTS.exec(head) ?? [""];
  return BANNER.test(comments.replace(LICENCE_VERSION, "")) || UNIVERSAL_MODULE.test(head);
}

/** By the comment that Go's generators must write. */
export function looksGenerated(text: string): boolean {
  return /^\/\/ Code generated .* DO NOT EDIT\.\r?$/m.test(text.slice(0, 3 * HEAD_LENGTH));
}

/** Whether it is a copy of other people's code, or the output of a build. */
export function isCopy(path: string, isReleased: boolean): boolean {
  if (COPIED.test(path) || BUILT.test(path) || (isReleased && path.endsWith(".go"))) return true;
  return isBrowserLibrary(path, isReleased);
}

/** A script among a site's assets that is a library's release or a bundler's output, or a page that came with one. */
export function isBrowserLibrary(path: string, isReleased: boolean): boolean {
  const assets = /\.[cm]?js$/.test(path) ? ASSETS.exec(path) : /\.html?$/.test(path) ? STATIC.exec(path) : null;
  return assets !== null && (isReleased || HASHED.test(path) || COPIED_ASSET.test(path.slice(assets.index)));
}

/** A script in a folder that is for scripts. In a library of JavaScript, that is its own source. */
export function isAmongScripts(path: string): boolean {
  return /(?:^|\/)(?:js|\w*assets)\/[^/]+\.js$/.test(path);
}

export function isStatic(path: string): boolean {
  return STATIC.test(path);
}

/** The folder of a distribution that is often copied whole, and files that it always has. */
const DISTRIBUTIONS = [
  // Python's standard library. One folder down, it is the project itself.
  { folder: /^(?:[^/]+\/){2,}$/, files: ["socketserver.py", "os.py", "abc.py"] },
  // What Django collects of its own static files, and of its REST framework's.
  { folder: /(?:^|\/)static\w*\/admin\/js\/$/, files: ["admin/RelatedObjectLookups.js", "SelectFilter2.js"] },
  { folder: /(?:^|\/)static\w*\/rest_framework\/js\/$/, files: ["ajax-form.js", "csrf.js"] },
];

/** The folders, each with its last slash, that hold such a copy. */
export function distributionsAmong(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return DISTRIBUTIONS.flatMap(({ folder, files: [first, ...others] }) =>
    paths
      .filter((path) => path.endsWith(`/${first}`))
      .map((path) => path.slice(0, -first.length))
      .filter((found) => folder.test(found) && others.every((name) => all.has(found + name))),
  );
}

export function isExample(path: string): boolean {
  // Under src/main a folder is a package, such as com/example.
  return EXAMPLES.test(path.replace(/(^|\/)src\/main\/.*/, "$1"));
}

/** Code that changes a database's schema, and runs when the product is installed. */
export function isMigration(path: string): boolean {
  return /(?:^|\/)migrations\//i.test(path);
}

/** A script that is served to the project's own pages, so that all its callers are in the project. */
export function isAsset(path: string): boolean {
  return (ASSETS.test(path) && /\.[cm]?[jt]sx?$/.test(path)) || COPIED.test(path);
}
