import { posix } from "node:path";
import { groupBy, unique } from "../../../system/collections.js";
import { type Class, CONSTRUCTOR, type Program, type Routine } from "../web/program.js";

export interface Located {
  routine: Routine;
  program: Program;
}

export interface CallSite {
  name: string;
  /** What the receiver goes by. Null for a bare call. */
  receiver: string[] | null;
  /** What the function itself goes by, as when it was imported. */
  names: string[];
  /** What each argument goes by. */
  args: string[][];
  from: Located;
}

const MAX_TARGETS = 4;

/** "userservice" for IUserService, user_service and user.service.ts. */
function plainName(name: string): string {
  return name
    .replace(/^I(?=[A-Z])|Impl$/, "")
    .replace(/[\W_]/g, "")
    .toLowerCase();
}

function moduleOf(path: string): string {
  const { dir, name } = posix.parse(path);
  return plainName(/^(?:index|__init__)$/.test(name) ? posix.basename(dir) : name);
}

function family({ language }: Program): string {
  return language === "typescript" ? "javascript" : language;
}

function sharedDepth(a: string, b: string): number {
  const [first, second] = [a.split("/"), b.split("/")];
  const depth = first.findIndex((part, at) => part !== second[at]);
  return depth < 0 ? first.length : depth;
}

/** Finds, by name alone, what a call may run. */
export class Project {
  /** By the name of the routine, with that of its class, one of its bases, or its module. */
  readonly #byHolder: Map<string, Located[]>;
  readonly #byFile = new Map<Program, Map<string | null, Located[]>>();
  readonly #classes: Map<string, { owner: Class; program: Program }[]>;

  constructor(readonly programs: readonly Program[]) {
    const named = programs.flatMap((program) => {
      const located = program.routines.map((routine) => ({ routine, program }));
      this.#byFile.set(
        program,
        groupBy(located, ({ routine }) => routine.name),
      );
      return located.filter(({ routine }) => routine.name);
    });
    const keyed = named.flatMap((located) => {
      const { owner, name } = located.routine;
      const holders = owner
        ? [owner.name, ...(name === CONSTRUCTOR ? [] : owner.bases)].map(plainName)
        : [moduleOf(located.program.path)];
      return unique(holders).map((holder) => ({ key: `${family(located.program)} ${holder} ${name}`, located }));
    });
    this.#byHolder = new Map(
      [...groupBy(keyed, ({ key }) => key)].map(([key, entries]) => [key, entries.map(({ located }) => located)]),
    );
    this.#classes = groupBy(
      programs.flatMap((program) => program.classes.map((owner) => ({ owner, program }))),
      ({ owner, program }) => `${family(program)} ${owner.name}`,
    );
  }

  #nearest<T extends { program: Program }>(candidates: readonly T[], from: Program): T[] {
    const depths = candidates.map(({ program }) => sharedDepth(program.path, from.path));
    const deepest = depths.reduce((a, b) => Math.max(a, b), 0);
    return candidates.filter((_, at) => depths[at] === deepest);
  }

  classesNamed(name: string, from: Program): { owner: Class; program: Program }[] {
    const all = this.#classes.get(`${family(from)} ${name}`) ?? [];
    return all.length > MAX_TARGETS ? all.filter(({ program }) => program === from) : all;
  }

  #heldBy(holders: readonly string[], name: string, { program }: Located): Located[] {
    const inFile = this.#byFile.get(program)?.get(name) ?? [];
    for (const holder of holders.map((path) => plainName(path.replace(/\(\)$/, "").split(".").at(-1) ?? ""))) {
      const local = inFile.filter(({ routine }) => routine.owner && plainName(routine.owner.name) === holder);
      const found = local.length ? local : this.#byHolder.get(`${family(program)} ${holder} ${name}`);
      if (found) return found;
    }
    return [];
  }

  targetsOf({ name, receiver, names, args, from }: CallSite): Located[] {
    const { owner } = from.routine;
    const inFile = this.#byFile.get(from.program)?.get(name) ?? [];
    let found: Located[];
    if (receiver === null || receiver[0] === "this") {
      found = inFile.filter(({ routine }) => routine.owner === owner);
      if (!found.length)
        found = owner
          ? this.#heldBy([owner.name, ...owner.bases], name, from).filter(({ routine }) =>
              [owner.name, ...owner.bases].includes(routine.owner?.name ?? ""),
            )
          : [];
      if (!found.length && receiver === null)
        found = inFile.filter(({ routine }) => !routine.owner || from.program.language !== "python");
      for (const imported of receiver === null && !found.length ? names : []) {
        const parts = imported.split(".");
        if (parts.length > 1 && !found.length) found = this.#heldBy(parts.slice(-2, -1), parts[parts.length - 1], from);
      }
    } else if (/^(?:super(?:\(\))?|base)$/.test(receiver[0])) {
      found = this.#heldBy(owner?.bases ?? [], name, from).filter(({ routine }) =>
        owner?.bases.includes(routine.owner?.name ?? ""),
      );
    } else {
      found = this.#heldBy(receiver, name, from);
      if (!found.length && /^(?:module\.)?exports$/.test(receiver[0] ?? "")) found = inFile;
    }
    const arity = args.length;
    const sameArity = found.filter(({ routine }) => routine.parameters.length === arity);
    const misfits = sameArity.map(
      ({ routine }) =>
        routine.parameters.filter(({ type }, at) => !args[at].includes(type) && !/^[sS]tring$/.test(type)).length,
    );
    const fewest = misfits.reduce((a, b) => Math.min(a, b), arity);
    const fitting = sameArity.filter((_, at) => misfits[at] === fewest);
    const isOverloaded = /^(?:java|csharp)$/.test(from.program.language);
    const candidates = fitting.length
      ? fitting
      : isOverloaded
        ? found.filter(({ routine }) => routine.parameters.length > arity)
        : found;
    const targets = candidates.length > MAX_TARGETS ? this.#nearest(candidates, from.program) : candidates;
    return targets.length > MAX_TARGETS ? [] : targets;
  }
}
