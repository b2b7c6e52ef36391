import { resolve } from "node:path";
import { type Specimen, suspicionFeatures } from "../../detectors/classifier/suspicion.js";
import { outlineOf } from "../../detectors/known-fix/outline.js";
import type { Signature } from "../../detectors/known-fix/signatures.js";
import { readSource } from "../../languages/c/source.js";
import { hashText, mix } from "../../math/hash.js";
import { discover } from "../../source/discover.js";
import { type Unit, Unjudgeable } from "../../source/unit.js";
import { KenscanError } from "../../system/errors.js";

const CALIBRATION_SIZE = 3_000;
const TRAINING_SIZE = { project: 1_000, tree: 10_000 };

/** Keeps the items with the lowest places, which is a fair sample whatever the order that they come in. */
class Sample<T> {
  #kept = new Map<number, T>();
  #ceiling = Infinity;

  constructor(private readonly size: number) {}

  offer(place: number, make: () => T): void {
    if (place < this.#ceiling) this.#kept.set(place, make());
    if (this.#kept.size > 2 * this.size) this.items();
  }

  items(): T[] {
    const sorted = [...this.#kept].sort(([a], [b]) => a - b);
    this.#ceiling = sorted[this.size]?.[0] ?? this.#ceiling;
    this.#kept = new Map(sorted.slice(0, this.size));
    return [...this.#kept.values()];
  }
}

/** A seeded sample of functions that no recorded fix changed. Balanced pairs alone overstate precision on real trees. */
export class OrdinarySample {
  readonly #recorded: Set<number>;
  readonly #distinct = new Set<number>();
  readonly #calibration = new Sample<Unit>(CALIBRATION_SIZE);
  readonly #training = new Map<string | null, Sample<Specimen>>();

  constructor(
    signatures: readonly Signature[],
    private readonly seed: number,
  ) {
    this.#recorded = new Set(signatures.flatMap(({ vulnerable, patched }) => [vulnerable.identity, patched.identity]));
  }

  add(units: readonly Unit[], project: string | null): void {
    const training = this.#training.get(project) ?? new Sample(project ? TRAINING_SIZE.project : TRAINING_SIZE.tree);
    this.#training.set(project, training);
    for (const unit of units) {
      if (unit.name === null) continue;
      const { identity } = outlineOf(unit);
      if (this.#recorded.has(identity)) continue;
      this.#distinct.add(identity);
      const place = mix(this.seed, identity);
      // By name, so that no function is in training in one release and in calibration in another.
      if (mix(this.seed, hashText(unit.name)) % 4 === 0) this.#calibration.offer(place, () => unit);
      else
        training.offer(place, () => ({
          features: suspicionFeatures(unit.statements),
          project,
          weight: unit.statements.length,
        }));
    }
  }

  async addTree(directory: string): Promise<void> {
    const { files } = await discover([directory], { cwd: process.cwd() });
    if (!files.length)
      throw new KenscanError(`${directory} holds no C or C++ source; give --ordinary a tree that does`);
    for (const file of files) {
      const source = await readSource(resolve(file)).catch((error) => {
        if (!(error instanceof Unjudgeable)) throw error;
      });
      this.add(source?.units ?? [], null);
    }
  }

  forCalibration(): Unit[] {
    return this.#calibration.items();
  }

  /** The share of the ordinary functions that `forCalibration` gives. */
  calibrationShare(): number {
    return this.forCalibration().length / this.#distinct.size;
  }

  /** Whether it has seen code that the project's fixes can be set against. */
  covers(project: string | null): boolean {
    return this.#training.has(project) || this.#training.has(null);
  }

  forTraining(): Specimen[] {
    return [...this.#training.values()].flatMap((sample) => sample.items());
  }
}
