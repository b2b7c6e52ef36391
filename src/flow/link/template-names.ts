import { posix } from "node:path";
import { sharedFolders } from "../../source/paths.js";
import { groupBy } from "../../system/collections.js";
import { HOLE } from "./contents.js";
import type { LinkedFile } from "./graph.js";

/** A name with a hole that fits more files than this says nothing. */
const MAX_FITTING = 64;
const MAX_TIES = 8;
const NAMESPACE = /^(?:[\w-]+::|@[\w-]+\/|~\/|(?:file|classpath|forward):)/;
const VIEWS = /(?:^|\/)(?:views?|templates?|tpls?|tmpl|layouts?|partials?|themes?)\//i;

export interface Found {
  files: readonly LinkedFile[];
  /** Whether the name may as well mean only one of them, or none. */
  isGuess: boolean;
}

const NOTHING: Found = { files: [], isGuess: false };

function stemOf(path: string): string {
  return posix.basename(path).split(".")[0];
}

/** Whether the path ends in the name, but for extensions that the name leaves out. */
function endsIn(path: string, name: string): boolean {
  const at = `/${path}`.lastIndexOf(`/${name}`);
  return at >= 0 && /^(?:\.[^/]*)?$/.test(path.slice(at + name.length));
}

/** Finds the files that a template's name means. Where an engine looks for them is a setting, which is not read. */
export class TemplateNames {
  readonly #paths: Map<LinkedFile, string>;
  readonly #byStem: Map<string, LinkedFile[]>;
  readonly #byOwnName: Map<string, { file: LinkedFile }[]>;
  readonly #fitting = new Map<string, Found>();

  constructor(candidates: readonly LinkedFile[]) {
    this.#paths = new Map(candidates.map((file) => [file, file.path.toLowerCase()]));
    this.#byStem = groupBy(candidates, (file) => stemOf(this.#pathOf(file)));
    const defined = candidates.flatMap((file) => file.summary.templateNames?.map((name) => ({ name, file })) ?? []);
    this.#byOwnName = groupBy(defined, ({ name }) => name);
  }

  #pathOf(file: LinkedFile): string {
    return this.#paths.get(file) as string;
  }

  /** `written` has `HOLE` for what is not known. `prefersViews` is for a name that no file's own folder is the base of. */
  find(written: string, from: LinkedFile, prefersViews: boolean): Found {
    const defining = this.#byOwnName.get(written)?.map(({ file }) => file);
    if (defining?.includes(from)) return { files: [from], isGuess: false };
    if (defining) return this.#nearest(defining, from.path.toLowerCase(), false);
    const name = written.toLowerCase().trim().replace(NAMESPACE, "").replace(/[\\:]/g, "/");
    // What comes first is some folder.
    const rest = name.replace(/^(?:\$\{\}\/?)+/, "").replace(/^.*\$\{\}\//, "");
    if (rest.includes(HOLE) || !/\w/.test(stemOf(rest))) return this.#fittingPattern(name);
    const own = from.path.toLowerCase();
    const beside = posix.join(posix.dirname(own), rest);
    const below = posix.normalize(rest).replace(/^(?:\.{0,2}\/)+/, "");
    const named = (wanted: string) =>
      (this.#byStem.get(stemOf(wanted)) ?? []).filter((file) => file !== from && endsIn(this.#pathOf(file), wanted));

    const isRelative = !prefersViews || rest.startsWith(".");
    const [exact] = isRelative ? named(beside).filter((file) => this.#pathOf(file).startsWith(beside)) : [];
    if (exact) return { files: [exact], isGuess: false };
    const files = named(below);
    return this.#nearest(files.length ? files : named(below.replaceAll(".", "/")), own, prefersViews);
  }

  #nearest(files: readonly LinkedFile[], from: string, prefersViews: boolean): Found {
    const scores = files.map((file) => {
      const path = this.#pathOf(file);
      const isView = prefersViews && (file.summary.engine || VIEWS.test(path));
      // The views of UserController lie in user/.
      const isOwnFolder = stemOf(from).startsWith(posix.basename(posix.dirname(path)).replace(/[-_]/g, ""));
      return (isView ? 1_000 : 0) + (prefersViews && isOwnFolder ? 100 : 0) + sharedFolders(path, from);
    });
    const best = Math.max(...scores);
    const nearest = files.filter((_, at) => scores[at] === best);
    return { files: nearest.slice(0, MAX_TIES), isGuess: nearest.length > 1 };
  }

  #fittingPattern(name: string): Found {
    if (!this.#fitting.has(name)) {
      const pieces = name.replace(/^(?:\$\{\}|[./])+/, "").split(HOLE);
      const hasWords = pieces[0].includes("/") || /\w[-_.]?$/.test(pieces[0]);
      const fits = (file: LinkedFile) => holdsInOrder(`/${this.#pathOf(file)}`, pieces.with(0, `/${pieces[0]}`));
      const files = hasWords && pieces.length > 1 ? [...this.#paths.keys()].filter(fits) : [];
      this.#fitting.set(name, files.length > MAX_FITTING ? NOTHING : { files, isGuess: true });
    }
    return this.#fitting.get(name) as Found;
  }
}

function holdsInOrder(path: string, pieces: readonly string[]): boolean {
  let at = 0;
  for (const piece of pieces) {
    at = path.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return true;
}
