import { isUnder } from "../../source/paths.js";
import { groupBy, unique } from "../../system/collections.js";
import type { UnitAnalysis } from "../analysis.js";
import { cvesOf } from "../identifiers.js";
import type { Sighting } from "../known-fix/copies.js";
import type { Match } from "../known-fix/matcher.js";
import type { Precedent } from "../precedent.js";
import { type Assessment, unitAt } from "./assess.js";
import type { CveStatus } from "./component.js";

// A copy's items must say what its statuses say: `vulnerable` has a finding, and no other status has one.

/** A project keeps its fixes to its own copy of a library to itself, as Redis does with Lua. */
function isForeign(precedent: Precedent, { copy }: Assessment, sightings: readonly Sighting[]): boolean {
  const { name, aliases, forkOf } = copy.record;
  if (!precedent.cve || !precedent.project || [name, ...aliases, ...forkOf].includes(precedent.project)) return false;
  return !sightings.some(({ project, path }) => project === precedent.project && !isUnder(path, copy.directory));
}

interface Known {
  precedents: readonly Precedent[];
  sightings: readonly Sighting[];
}

/** `holders` are the copies that the unit's file belongs to: several, in an amalgamation. */
function reconciled(match: Match, unit: UnitAnalysis, holders: readonly Assessment[], known: Known): Match[] {
  const precedent = known.precedents[match.precedent];
  const verdicts = holders.flatMap((holder) => cvesOf(precedent).flatMap((id) => holder.verdicts.get(id) ?? []));
  if (!verdicts.length) {
    // A function that is too short for a fingerprint is taken to be stock.
    const owners = holders.filter(({ functions }) => !unit.fingerprint || functions.isStock(unit));
    return owners.length && owners.every((owner) => isForeign(precedent, owner, known.sightings)) ? [] : [match];
  }
  const borneOut = verdicts.filter(({ lacking }) => lacking.some((one) => one.match === match));
  const cvesThatAre = (status: CveStatus) =>
    unique(borneOut.flatMap(({ reported }) => (reported.status === status ? reported.id : [])));
  const [vulnerable, affected] = [cvesThatAre("vulnerable"), cvesThatAre("affected")];
  if (vulnerable.length) return [{ ...match, cves: vulnerable }];
  // Any other CVE is in the component's list with its status, which says more than a review item would.
  return affected.length ? [{ ...match, cves: affected, strength: "undated" }] : [];
}

function addMissingHunks({ copy: { record }, verdicts }: Assessment): void {
  for (const { reported, hunks } of verdicts.values()) {
    if (reported.status !== "vulnerable" || hunks.state !== "lacks" || !hunks.fix) continue;
    const [{ id, cwe }, { commit, checkedAgainst }] = [reported, hunks.fix];
    for (const place of hunks.places) {
      const unit = unitAt(place);
      if (!unit) continue;
      const fix = { id, cve: id, cwe, project: record.name, repository: record.urls[0], commit, function: unit.name };
      unit.missingHunks = [...(unit.missingHunks ?? []), { fix, line: place.line, checkedAgainst }];
    }
  }
}

/** Drops the matches that the copies' statuses overrule, and adds what only their hunks show. */
export function reconcile(assessments: readonly Assessment[], known: Known): void {
  const claims = assessments.flatMap((holder) => holder.copy.files.map((file) => ({ holder, file })));
  for (const [{ units }, own] of groupBy(claims, ({ file }) => file)) {
    const holders = own.map(({ holder }) => holder);
    for (const unit of units) unit.unfixed = unit.unfixed.flatMap((match) => reconciled(match, unit, holders, known));
  }
  for (const assessment of assessments) addMissingHunks(assessment);
}
