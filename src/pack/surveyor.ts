import type { Unit } from "../code/unit.js";
import { windowsOf } from "../code/windows.js";
import type { Encoder, Vector } from "../encode/encoder.js";
import { Geometry, type GeometryModel, type Placement, regroup, type Surroundings } from "../geometry/geometry.js";
import type { Progress } from "../system/progress.js";

/** The encoder's input for each window of a unit. */
export type Prepared = Int32Array[];

/** Takes code through a pack's encoder into its geometry. */
export class Surveyor {
  #geometry?: Geometry;

  constructor(
    readonly encoder: Encoder,
    private readonly model: GeometryModel,
  ) {}

  /** Its index takes time to build, and a scan of a change or from the cache may not need it. */
  get geometry(): Geometry {
    this.#geometry ??= new Geometry(this.model);
    return this.#geometry;
  }

  prepare({ statements }: Pick<Unit, "statements">): Prepared {
    return windowsOf(statements, this.encoder.windowRule).map((window) => this.encoder.prepare(window));
  }

  async #vectorsOf(units: readonly Prepared[], progress?: Progress): Promise<Vector[][]> {
    return this.geometry.project(regroup(await this.encoder.embed(units.flat(), progress), units));
  }

  async place(units: readonly Prepared[], progress?: Progress): Promise<Placement[]> {
    return this.geometry.place(await this.#vectorsOf(units, progress));
  }

  async survey(units: readonly Prepared[], progress?: Progress): Promise<Surroundings[]> {
    return this.geometry.survey(await this.#vectorsOf(units, progress));
  }
}
