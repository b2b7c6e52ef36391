import type { GeometryModel } from "../../embedding/geometry/geometry.js";
import type { Precedent } from "../precedent.js";
import type { LearnedSanitiser } from "./sanitisers.js";

/** What a pack knows of injection. A scan finds the same flows without it, but for the sanitisers. */
export interface InjectionModel {
  sanitisers: LearnedSanitiser[];
  precedents: Precedent[];
  geometry: GeometryModel;
}
