import { FLAW_CLASSES, type FlawClass } from "../models/vocabulary.js";

/** Some of the classes of flaw, as bits. */
export type ClassSet = number;

export const NO_CLASSES: ClassSet = 0;
export const ALL_CLASSES: ClassSet = (1 << FLAW_CLASSES.length) - 1;

export function classSetOf(classes: readonly FlawClass[]): ClassSet {
  return classes.reduce((set, flawClass) => set | (1 << FLAW_CLASSES.indexOf(flawClass)), NO_CLASSES);
}

export function classesWhere(holds: (flawClass: FlawClass) => unknown): ClassSet {
  return classSetOf(FLAW_CLASSES.filter(holds));
}

export function hasClass(set: ClassSet, flawClass: FlawClass): boolean {
  return (set & (1 << FLAW_CLASSES.indexOf(flawClass))) !== 0;
}
