import { resolve } from "node:path";
import { discover } from "../code/discover.js";
import { readSource } from "../code/source.js";
import { type Unit, Unjudgeable } from "../code/unit.js";
import { outlineOf } from "../detect/known-fix/outline.js";
import type { Signature } from "../detect/known-fix/signatures.js";
import { mix } from "../math/hash.js";
import { KenscanError } from "../system/errors.js";

const SAMPLE_SIZE = 6_000;

/** A seeded sample of functions that no recorded fix changed. Balanced pairs alone overstate precision on real trees. */
export class OrdinarySample {
  readonly #recorded: Set<number>;
  #kept = new Map<number, Unit>();
  #ceiling = Infinity;

  constructor(
    signatures: readonly Signature[],
    private readonly seed: number,
  ) {
    this.#recorded = new Set(signatures.flatMap(({ vulnerable, patched }) => [vulnerable.identity, patched.identity]));
  }

  add(units: readonly Unit[]): void {
    for (const unit of units) {
      if (unit.name === null) continue;
      const { identity } = outlineOf(unit);
      const place = mix(this.seed, identity);
      if (place < this.#ceiling && !this.#recorded.has(identity)) this.#kept.set(place, unit);
    }
    if (this.#kept.size > 2 * SAMPLE_SIZE) this.#trim();
  }

  async addTree(directory: string): Promise<void> {
    const { files } = await discover([directory], { cwd: process.cwd() });
    if (!files.length)
      throw new KenscanError(`${directory} holds no C or C++ source; give --ordinary a tree that does`);
    for (const file of files) {
      const source = await readSource(resolve(file)).catch((error) => {
        if (!(error instanceof Unjudgeable)) throw error;
      });
      this.add(source?.units ?? []);
    }
  }

  #trim(): void {
    const sorted = [...this.#kept].sort(([a], [b]) => a - b);
    this.#ceiling = sorted[SAMPLE_SIZE]?.[0] ?? this.#ceiling;
    this.#kept = new Map(sorted.slice(0, SAMPLE_SIZE));
  }

  units(): Unit[] {
    this.#trim();
    return [...this.#kept.values()];
  }
}
