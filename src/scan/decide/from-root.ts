import type { BlindPlace, TracedFlow, TracedSink } from "../../flow/trace/results.js";
import type { Tracing } from "../../languages/flows.js";
import { shownPath } from "../../source/diff/change.js";
import { withFields } from "../../system/lazy.js";
import { compareText } from "../../system/text.js";

type Rename = (path: string) => string;

function moved<T extends { path: string }>(place: T, rename: Rename): T {
  return { ...place, path: rename(place.path) };
}

function movedSink(sink: TracedSink, rename: Rename): TracedSink {
  const movedFlow = (flow: TracedFlow) => ({
    ...flow,
    entry: moved(flow.entry, rename),
    routes: flow.routes.map((route) => moved(route, rename)),
    steps: flow.steps.map((step) => moved(step, rename)),
  });
  return { ...moved(sink, rename), flows: sink.flows.map(movedFlow) };
}

function movedPlace(place: BlindPlace, rename: Rename): BlindPlace {
  if (place.kind !== "call") return moved(place, rename);
  return { ...moved(place, rename), entries: place.entries.map((entry) => moved(entry, rename)) };
}

/** Links by paths from the project's root. Seen from a subfolder, the imports that lead into it would lead nowhere. */
export function fromRoot(tracing: Tracing, root: string, cwd: string): Tracing {
  const inRoot: Rename = (path) => shownPath(root, cwd, path);
  const shown: Rename = (path) => shownPath(cwd, root, path);
  return async ({ files, read, ...program }) => {
    // A spread would unpack every summary, which neither the cache nor a thread needs.
    const renamed = files.map((file) => withFields(file, { path: inRoot(file.path) }));
    const sorted = renamed.sort((a, b) => compareText(a.path, b.path));
    const traced = await tracing({ ...program, files: sorted, read: (path) => read(shown(path)) });
    return {
      ...traced,
      sinks: traced.sinks.map((sink) => movedSink(sink, shown)),
      blind: traced.blind.map((place) => movedPlace(place, shown)),
      unfinished: traced.unfinished.map(shown),
      rendered: traced.rendered?.map(shown),
    };
  };
}
