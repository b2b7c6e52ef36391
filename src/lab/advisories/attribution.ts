import { groupBy, unique } from "../../system/collections.js";
import type { Advisory, Affected } from "./advisory.js";
import { type Library, repositoryKey, spelled } from "./library.js";

/** What the records of one CVE say about one library. */
export interface Attributed {
  library: Library;
  affected: Affected[];
  /** Matches the library's name in a description. */
  mention: RegExp;
}

const ANY_NAME =
  /cpe:2\.3:.:([^:"]+:[^:"]+)|"(?:name|product|packageName)": ?"([^"]{1,40})"|https:\/\/(git[\w.-]+\/[\w.-]+\/[\w.-]+)/g;

function withoutNumber(name: string): string {
  return name.replace(/-?\d[\d.]*$/, "");
}

function index(libraries: readonly Library[], keysOf: (library: Library) => string[]): Map<string, Library[]> {
  const entries = libraries.flatMap((library) => unique(keysOf(library)).map((key) => ({ key, library })));
  const groups = groupBy(entries, ({ key }) => key);
  return new Map([...groups].map(([key, group]) => [key, group.map(({ library }) => library)]));
}

/** A name as a whole word: "libjpeg" is not in "libjpeg-turbo", nor "zlib" in "node-zlib" or "zlib.c". */
function mentionOf(names: string[]): RegExp {
  const patterns = names.map((name) => name.replace(/[+.]/g, "\\$&").replace(/[-_ ]/g, "[-_ ]?"));
  return new RegExp(
    String.raw`(?<![\w.-])(?:lib)?(?:${patterns.join("|") || "(?!)"})(?![a-z\d]|_(?!_)|-(?!v?\d)|\.(?!h\b)[a-z])`,
    "i",
  );
}

/** Tells which libraries a CVE is about. */
export class Attribution {
  readonly #byProduct: Map<string, Library[]>;
  readonly #byName: Map<string, Library[]>;
  readonly #byRepository: Map<string, Library[]>;
  readonly #mentions = new Map<Library, RegExp>();
  readonly #byUnrelated: Map<string, Library[]>;

  /** `unrelated` holds, by library, CVEs that are not about it and the repositories of its namesakes. */
  constructor(libraries: readonly Library[], unrelated: Record<string, string[]>) {
    this.#byUnrelated = index(libraries, ({ name }) => (unrelated[name] ?? []).map((one) => repositoryKey(one) || one));
    this.#byProduct = index(libraries, ({ products }) => products);
    const isShared = (product: string) => this.#byProduct.get(product)?.length !== 1;
    const namesOf = (products: string[]) => products.map((product) => product.split(":")[1]);
    // A product of several libraries, such as nothings:stb, is also one package.
    this.#byName = index(libraries, ({ names, products }) =>
      [...names, ...namesOf(products.filter(isShared))].map(spelled),
    );
    this.#byRepository = index(libraries, ({ repositories }) => repositories);
    for (const library of libraries) {
      const own = library.products.filter((product) => !isShared(product));
      this.#mentions.set(library, mentionOf([...library.names, ...namesOf(own)]));
    }
  }

  /** Packages add "lib" and numbers to a name, as in libpng1.6 and liblua5.4. */
  #called(name: string): Library[] {
    const bare = [name, withoutNumber(name)].map(spelled);
    const forms = bare.flatMap((one) => [one, one.replace(/^lib/, ""), `lib${one}`]);
    return forms.map((form) => this.#byName.get(form)).find(Boolean) ?? [];
  }

  /** A cheap test of a record's JSON, before it is parsed. */
  mayConcern(json: string): boolean {
    for (const [, product, name, repository] of json.matchAll(ANY_NAME)) {
      if (product && this.#byProduct.has(product.replaceAll("\\", ""))) return true;
      if (name && this.#called(name).length) return true;
      if (repository && this.#byRepository.has(repository.toLowerCase().replace(/\.git$/, ""))) return true;
    }
    return false;
  }

  /** The libraries that an entry may be. It is sure of one that it names by a product or repository of its own. */
  #candidates({ product = "", name = "", repository = "", isUnsure }: Affected): {
    libraries: Library[];
    isSure: boolean;
  } {
    const exact = this.#byProduct.get(product) ?? this.#byRepository.get(repositoryKey(repository));
    if (exact) return { libraries: exact, isSure: exact.length === 1 && !isUnsure };
    return { libraries: this.#called(name), isSure: false };
  }

  /** The record with one entry for all other products, which are many and tell no more than that. */
  trimmed(advisory: Advisory): Advisory {
    const ours = advisory.affected.filter((entry) => this.#candidates(entry).libraries.length);
    const other = advisory.affected.find((entry) => entry.product && !ours.includes(entry));
    const isKnown = (key: string) => this.#byRepository.has(key) || this.#byUnrelated.has(key);
    const links = advisory.links.filter((link) => isKnown(repositoryKey(link)));
    return { ...advisory, links, affected: other ? [...ours, { product: other.product }] : ours };
  }

  /** A library must be named by a product or repository of its own, or there must be two weaker signs. */
  of(cve: string, records: readonly Advisory[]): Attributed[] {
    const entries = records.flatMap(({ affected }) => affected).map((entry) => ({ entry, ...this.#candidates(entry) }));
    const repositories = records.flatMap(({ links }) => links.map(repositoryKey));
    const linkedTo = repositories.flatMap((key) => this.#byRepository.get(key) ?? []);
    const unrelated = [cve, ...repositories].flatMap((key) => this.#byUnrelated.get(key) ?? []);
    const description = records.map((record) => record.description).join("\n");
    const hasOwner = entries.some(({ entry, libraries, isSure }) => isSure || (entry.product && !libraries.length));

    const isAbout = (library: Library, own: typeof entries, isMentioned: boolean) => {
      if (own.some(({ isSure }) => isSure)) return true;
      if (!own.length && hasOwner) return false;
      // Only the text tells apart the libraries of one repository or package, such as stb's.
      const isShared = own.some(({ libraries }) => libraries.length > 1) || this.#sharesRepository(library);
      if (isShared && !isMentioned) return false;
      const hasFix = records.some(({ commits }) => commits.some(({ project = "" }) => library.isCalled(project)));
      const isCalled = (name = "") =>
        [name, withoutNumber(name)].some((one) => library.isCalled(one) || library.isCalled(one.replace(/^lib/, "")));
      const isOnlyPackage = !hasOwner && own.some(({ entry }) => !entry.isUnsure && isCalled(entry.name));
      return (
        [own.length > 0, isMentioned, linkedTo.includes(library) || hasFix, isOnlyPackage].filter(Boolean).length >= 2
      );
    };

    return unique([...entries.flatMap(({ libraries }) => libraries), ...linkedTo]).flatMap((library) => {
      const own = entries.filter(({ libraries }) => libraries.includes(library));
      const mention = this.#mentions.get(library) as RegExp;
      if (unrelated.includes(library) || !isAbout(library, own, mention.test(description))) return [];
      return { library, affected: own.map(({ entry }) => entry), mention };
    });
  }

  #sharesRepository({ repositories: [first] }: Library): boolean {
    return (this.#byRepository.get(first)?.length ?? 0) > 1;
  }
}
