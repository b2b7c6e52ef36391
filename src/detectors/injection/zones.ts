import type { FeatureSet } from "../../embedding/encoder.js";
import { Geometry, type GeometryModel, type Placement } from "../../embedding/geometry/geometry.js";
import type { Proximity } from "../../embedding/geometry/proximity.js";

export interface Nearness extends Placement {
  proximity?: Proximity;
  /** The nearest one's place in the pack. */
  precedent?: number;
}

const FAR: Placement = { zone: "unfamiliar", distance: 1 };

/** Places flows and units by their words. To a pack that has seen no web code, all of it is unfamiliar. */
export class InjectionZones {
  #geometry?: Geometry;

  constructor(private readonly model: GeometryModel | undefined) {}

  /** Its index takes time to build, and a scan from the cache may not need it. */
  #open(): Geometry | undefined {
    this.#geometry ??= this.model && new Geometry(this.model);
    return this.#geometry;
  }

  async place(all: readonly FeatureSet[]): Promise<Placement[]> {
    return this.#open()?.place(all.map((words) => [words])) ?? all.map(() => FAR);
  }

  /** `fits` says which precedents may be named for each of `all`. */
  async nearnessOf(
    all: readonly FeatureSet[],
    fits: (precedent: number, at: number) => boolean = () => true,
  ): Promise<Nearness[]> {
    const geometry = all.length > 0 && this.#open();
    if (!geometry) return all.map(() => FAR);
    const surroundings = await geometry.surroundingsOf(all.map((words) => [words]));
    return surroundings.map(({ neighbours, ...rest }, at) => ({
      ...rest,
      precedent: neighbours.find(({ precedent }) => fits(precedent, at))?.precedent,
    }));
  }
}
