// What loading the role model and guessing 500 signatures costs in a new process.
import { openRoleModel } from "../../dist/detectors/injection/roles/model.js";
import { seeded, shuffled } from "../../dist/math/random.js";
import { gatheredExamples, SEED } from "./examples.js";

const signatures = shuffled(gatheredExamples(), seeded(SEED))
  .slice(0, 500)
  .map(({ signature }) => signature);
const turns = {
  "Loading, and one guess": signatures.slice(0, 1),
  "500 guesses": signatures,
  "The same again": signatures,
};
for (const [turn, asked] of Object.entries(turns)) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await openRoleModel().guess(asked);
  const { user, system } = process.cpuUsage(cpu);
  const [elapsed, used] = [performance.now() - start, (user + system) / 1000].map(Math.round);
  console.log(`${turn}: ${elapsed} ms, ${used} ms of CPU on all threads`);
}
