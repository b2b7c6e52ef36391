import type { DecidedItem } from "../../detectors/detector.js";
import type { Entrance } from "../../detectors/injection/entry-points.js";
import { squeezed } from "../../detectors/injection/fingerprints.js";
import { baseName } from "../../detectors/known-fix/outline.js";
import { groupBy } from "../../system/collections.js";

type Likeness<T> = (one: T, old: T) => boolean;

/** Those of `after` that have no twin in `before`. Each old one is a twin only once, and the closest likeness chooses first. */
function withoutTwins<T>(after: readonly T[], before: readonly T[], likenesses: readonly Likeness<T>[]): T[] {
  const unmatched = [...before];
  let fresh = [...after];
  for (const isLike of likenesses) {
    fresh = fresh.filter((one) => {
      const twin = unmatched.findIndex((old) => isLike(one, old));
      if (twin >= 0) unmatched.splice(twin, 1);
      return twin < 0;
    });
  }
  return fresh;
}

/** An entry point is old if it was there, or has been moved, or reads as one did whose function's name is gone. */
function gainsEntryPoint(one: DecidedItem, old: DecidedItem, goneHandlers: ReadonlySet<string>): boolean {
  const fresh = withoutTwins<Entrance>(one.entrances ?? [], old.entrances ?? [], [
    (a, b) => a.fingerprint === b.fingerprint,
    (a, b) => a.handler === b.handler,
    (a, b) => goneHandlers.has(b.handler) && (a.text === b.text || (a.path === b.path && a.line === b.line)),
  ]);
  return fresh.length > 0;
}

/** An item with what it says: one claim for each fix that it lacks, or one for its class. */
function withClaims(decided: DecidedItem) {
  const { detector, precedents, cwe, excerpt, fingerprint } = decided.item;
  const claims = detector === "known-fix" ? precedents.map(({ cve, commit }) => cve[0] ?? commit) : [cwe.join()];
  const sink = detector === "injection" ? squeezed(excerpt.find(({ marked }) => marked)?.text) : "";
  return { decided, claims, sink, fingerprint, name: baseName(decided.item.function) };
}
type Claimed = ReturnType<typeof withClaims>;

/**
 * An item is old if one from before, as sure or surer and with its entry points, makes its claims in a function of that
 * name, or else in the same words. `goneHandlers` names the functions that the change removed or renamed.
 */
export function newAmong(
  after: readonly DecidedItem[],
  before: readonly DecidedItem[],
  goneHandlers: ReadonlySet<string>,
): DecidedItem[] {
  const covers: Likeness<Claimed> = (one, old) =>
    (old.decided.outcome === "finding" || one.decided.outcome === "review") &&
    one.claims.every((claim) => old.claims.includes(claim)) &&
    !gainsEntryPoint(one.decided, old.decided, goneHandlers);
  const likenesses: Likeness<Claimed>[] = [
    (one, old) => one.fingerprint === old.fingerprint && covers(one, old),
    (one, old) => one.name === old.name && one.sink === old.sink && covers(one, old),
    (one, old) => one.name === old.name && covers(one, old),
    (one, old) => one.sink === old.sink && covers(one, old),
  ];
  const byDetector = (all: readonly DecidedItem[]) =>
    groupBy(all.map(withClaims), ({ decided }) => decided.item.detector);
  const old = byDetector(before);
  return [...byDetector(after)].flatMap(([detector, some]) =>
    withoutTwins(some, old.get(detector) ?? [], likenesses).map(({ decided }) => decided),
  );
}
