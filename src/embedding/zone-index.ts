import type { Unit } from "../source/unit.js";
import type { Progress } from "../system/progress.js";
import type { Encoder, Vector } from "./encoder.js";
import { Geometry, type GeometryModel, type Placement, regroup, type Surroundings } from "./geometry/geometry.js";
import { windowsOf } from "./windows.js";

/** The encoder's input for each window of a unit. */
export type Prepared = Int32Array[];

/** Takes code through a pack's encoder into its geometry. */
export class ZoneIndex {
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

  async surroundingsOf(units: readonly Prepared[], progress?: Progress): Promise<Surroundings[]> {
    return this.geometry.surroundingsOf(await this.#vectorsOf(units, progress));
  }
}
