import { conditionsHold, SETUP } from "../link/conditions.js";
import type { Linker } from "../link/linker.js";
import type { Setup } from "../link/setups.js";
import type { Site } from "../link/site.js";
import type { SinkRow } from "../models/schema.js";
import type { Value } from "../summarise/summary.js";

// Sinks that depend on how an object, such as a parser, is set up.

const OF_RESULT = `${SETUP}result`;

export interface SinkSetup {
  /** Where the object was made. */
  maker?: Value;
  /** Whether code outside the scan may have set it up safely. */
  mayBeSetUp?: boolean;
}

function setupPlaceIn(conditions: SinkRow["when"]): string | undefined {
  return Object.keys(conditions ?? {}).find((place) => place.startsWith(SETUP));
}

/** Of the ways in which the row's object is set up, the surest for which the row holds. */
export function setupOf({ descriptions }: Linker, site: Site, row: SinkRow): SinkSetup {
  // What is unsafe only when told to be has been seen to be told.
  const told = !row.itself && setupPlaceIn(row.when);
  const place = told || setupPlaceIn(row.unless);
  if (!place) return {};
  const holds = (setup: Setup) =>
    conditionsHold(row, (at) => (at === place ? [descriptions.ofSetup(setup)] : descriptions.atPlace(site, at)));
  const setups = descriptions.setupsAt(site, place).filter(holds);
  const sure = setups.find(({ maker, isPartlyUnseen }) => told || (maker && !isPartlyUnseen));
  return { maker: (sure ?? setups[0])?.maker, mayBeSetUp: !sure && setups.length > 0 };
}

/** The makers of the objects that some call is seen to use, be they safe or not. */
export function makersInUse({ descriptions }: Linker, sites: readonly Site[]): Set<Value> {
  const makersAt = (site: Site) => {
    const rows = site.symbols.flatMap((symbol) => symbol.rows.sinks ?? []);
    const places = rows.flatMap(({ when, unless }) => setupPlaceIn(when) ?? setupPlaceIn(unless) ?? []);
    return places.filter((place) => place !== OF_RESULT).flatMap((place) => descriptions.setupsAt(site, place));
  };
  return new Set(sites.filter(({ hasRows }) => hasRows).flatMap((site) => makersAt(site).map(({ maker }) => maker)));
}
