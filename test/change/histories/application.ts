// A made-up web application that knows its own flaws. An id stays with its part through every move and renaming.

export interface Sink {
  id: number;
  /** The command that it runs. All sinks read the same on their own line. */
  word: string;
  isMended: boolean;
}

export interface Part {
  id: number;
  name: string;
  module: string;
}

export interface Helper extends Part {
  /** With this it is given the request, and reads this key for itself. */
  reads?: string;
  sink: Sink;
}

export interface Sanitiser extends Part {
  works: boolean;
}

/** A route reads a key of the request, and passes it to a sink of its own or to a helper. */
export interface Use {
  key: string;
  sanitiser?: Sanitiser;
  target: Sink | Helper;
}

export interface Route extends Part {
  url: string;
  uses: Use[];
  /** The sinks' words that it has ever had. It gets none twice, since no reader could then tell which is the old one. */
  words: Set<string>;
}

export interface Application {
  routes: Route[];
  helpers: Helper[];
  sanitisers: Sanitiser[];
  modules: string[];
  /** The modules that are laid out in the second style. */
  restyled: Set<string>;
  lastId: number;
}

export interface Flaw {
  route: number;
  sink: number;
}

export function sinkOf({ target }: Use): Sink {
  return "sink" in target ? target.sink : target;
}

export function readsForItself({ target }: Use): boolean {
  return "sink" in target && target.reads !== undefined;
}

export function flawsOf({ routes }: Application): Flaw[] {
  return routes.flatMap(({ id, uses }) =>
    uses
      .filter((use) => (readsForItself(use) || !use.sanitiser?.works) && !sinkOf(use).isMended)
      .map((use) => ({ route: id, sink: sinkOf(use).id })),
  );
}
