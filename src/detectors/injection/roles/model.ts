import { readFileSync } from "node:fs";
import { SetSpace } from "../../../embedding/geometry/set-space.js";
import { zoneOf } from "../../../embedding/geometry/zones.js";
import type { Signature } from "../../../flow/trace/signature.js";
import { sigmoid } from "../../../math/logistic.js";
import { once } from "../../../system/collections.js";
import { packagePath } from "../../../system/package.js";
import { featuresOf, namesOf, questionOf } from "./features.js";
import type { RoleGuess } from "./guess.js";
import { scoreOf } from "./scorer.js";
import { decodeRoles, type FittedRoles } from "./stored.js";

export const SHIPPED_ROLES = packagePath("learned/roles.safetensors");

export interface RoleModel {
  guess(signatures: readonly Signature[]): Promise<RoleGuess[]>;
}

/** `load` is called at the first guess. */
export function roleModelOf(load: () => FittedRoles): RoleModel {
  const fitted = once(load);
  const space = once(() => new SetSpace(fitted().references));
  return {
    async guess(signatures) {
      if (!signatures.length) return [];
      const cosines = await space().highestCosines(signatures.map(namesOf));
      return signatures.map((signature, at) => {
        const { suspected, logit } = scoreOf(fitted().scorer, featuresOf(signature), questionOf(signature));
        const [suspicion, distance] = [sigmoid(logit), Math.max(0, 1 - cosines[at])];
        const zone = zoneOf(distance, fitted().edges);
        const role = suspicion > 0.7 ? suspected : suspicion < 0.2 ? "neither" : null;
        return { role: zone === "unfamiliar" ? null : role, suspected, suspicion, zone, distance };
      });
    },
  };
}

/** The model that ships with kenscan. */
export const openRoleModel = once(() => roleModelOf(() => decodeRoles(readFileSync(SHIPPED_ROLES), SHIPPED_ROLES)));
