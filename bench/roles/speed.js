// What loading the role model and guessing 500 signatures costs in a new process.
import { openRoleModel } from "../../dist/detectors/injection/roles/model.js";
import { seeded, shuffled } from "../../dist/math/random.js";
import { gatheredExamples, SEED } from "./examples.js";

const signatures = shuffled(gatheredExamples(), seeded(SEED))
  .slice(0, 500)
  .map(({ signature }) => signature);
for (const turn of ["with loading", "again"]) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await openRoleModel().guess(signatures);
  const { user, system } = process.cpuUsage(cpu);
  const [elapsed, used] = [performance.now() - start, (user + system) / 1000].map(Math.round);
  console.log(`500 signatures, ${turn}: ${elapsed} ms, ${used} ms of CPU on all threads`);
}
