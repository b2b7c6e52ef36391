/** How the files of one project find each other. */
export interface Modules {
  /** The file that an import in `from` names, if it is in the project. */
  resolve(from: string, specifier: string): string | undefined;
  /** The name that models call a file's module by. */
  nameOf(path: string): string;
  /** The files that the project's packages offer to their users, in languages where packages say so. */
  published?: readonly string[];
  /** Where several files make one module: what those files have in common. */
  packageOf?: (path: string) => string;
  /** The symbol that models know an import by, where that is not the import as written. */
  symbolOf?(specifier: string): string;
  /** Whether no other project can import the file. */
  isInternal?(path: string): boolean;
}

/** What the linker needs to know of a language. */
export interface Conventions {
  /** The member that makes an instance of a class. */
  constructorName: string;
  /** Matches the start of an imported name that tells its library. */
  libraryIn: RegExp;
  /**
   * In a language that enforces its types: those that can hold no text, those of functions, and those of writers,
   * which do not say where the text goes.
   */
  types?: { scalar: RegExp; function: RegExp; channel: RegExp };
  /** Whether a class is called like a function, and its methods may be given their receiver as an argument. */
  callsClasses?: boolean;
  /**
   * Whether types are composed and not inherited. A base then only lends its members: no method is overloaded or
   * overridden, and to call a type converts a value to it.
   */
  composesTypes?: boolean;
  /** Matches the name of a method that only reads a field, and captures the field, where that is not as in `getName`. */
  getter?: RegExp;
  /** The method that runs when an instance is called. */
  callMethod?: string;
  /** The member of a model that stands for every method that an object lacks. */
  missingMethod?: string;
  /** The member that stands for every field that an object lacks: a method that gives them, or what they are assigned. */
  missingField?: string;
  /** Whether an object may make up its fields. One that nothing assigns is then taken for the class of its name. */
  makesUpFields?: boolean;
  /** Whether joining always gives text, which has no fields until it is decoded. */
  joinsOnlyText?: boolean;
  /** Whether every function has `call`, `apply` and `bind`, and a `prototype` that holds its methods. */
  hasPrototypes?: boolean;
  /** Whether what a file exports is a global name. Its wildcards are the namespaces in which a name is sought first. */
  sharesGlobals?: boolean;
  /** Whether projects send their queries through functions of their own, whose calls are then the places to report. */
  wrapsQueries?: boolean;
  /** In a language whose regular expressions are strings with delimiters and flags. */
  patternIn?: (text: string) => { source: string; flags: string };
  /** Whether any file may be rendered or included, and is then given its free names that begin with `$`. */
  filesAreTemplates?: boolean;
  /** In a language whose files are modules. `read` gives the text of any file, such as a manifest. */
  /** It reads every manifest that it needs before it returns, so that another thread can be given them. */
  modules?: (paths: readonly string[], read: (path: string) => string | undefined) => Modules;
}
