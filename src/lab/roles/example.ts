import type { Role } from "../../detectors/injection/roles/guess.js";
import type { Signature } from "../../flow/trace/signature.js";

/** A signature whose role is known, or presumed. */
export interface RoleExample {
  signature: Signature;
  role: Role;
  /** What is held out as a whole: a library with its ports and forks, whoever labelled it. */
  family: string;
  /** A row of a model file, a published label, or a call in an application. */
  origin: "models" | "published" | "applications";
}
