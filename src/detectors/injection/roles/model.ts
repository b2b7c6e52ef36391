import { readFileSync } from "node:fs";
import type { Signature } from "../../../flow/trace/signature.js";
import { groupBy, once } from "../../../system/collections.js";
import { packagePath } from "../../../system/package.js";
import { guessOf } from "./calibration.js";
import type { RoleGuess } from "./guess.js";
import { byQuestion, questionOf } from "./questions.js";
import { readerOf } from "./reader.js";
import { decodeRoles, type FittedRoles } from "./stored.js";

export const SHIPPED_ROLES = packagePath("learned/roles.safetensors");
export const SHIPPED_ROLES_CARD = packagePath("learned/roles.json");

/** From the card, so that a scan that makes no guess need not read the model. */
export function digestOfShippedRoles(): string {
  return JSON.parse(readFileSync(SHIPPED_ROLES_CARD, "utf8")).sha256;
}

export interface RoleModel {
  guess(signatures: readonly Signature[]): Promise<RoleGuess[]>;
}

/** `load` is called at the first guess. */
export function roleModelOf(load: () => FittedRoles): RoleModel {
  const fitted = once(load);
  const parts = byQuestion((question) =>
    once(() => {
      const { scorer, references, calibration } = fitted()[question];
      return { read: readerOf(scorer, references), calibration };
    }),
  );
  return {
    async guess(signatures) {
      const guesses = new Array<RoleGuess>(signatures.length);
      for (const [question, places] of groupBy(signatures.keys(), (at) => questionOf(signatures[at]))) {
        const { read, calibration } = parts[question]();
        const readings = await read(places.map((at) => signatures[at]));
        for (const [at, reading] of readings.entries()) guesses[places[at]] = guessOf(reading, calibration);
      }
      return guesses;
    },
  };
}

/** The model that ships with kenscan. */
export const openRoleModel = once(() => roleModelOf(() => decodeRoles(readFileSync(SHIPPED_ROLES), SHIPPED_ROLES)));
