import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

function numbersIn(...files: string[]): number[] {
  try {
    return files.flatMap((file) => readFileSync(file, "utf8").trim().split(" ")).map(Number);
  } catch {
    return [];
  }
}

/** How many threads can run at once. Node 20 counts the host's processors, whatever a container's quota is. */
export function usableCpus(cgroup = "/sys/fs/cgroup"): number {
  const [quota, period] = [
    ...numbersIn(join(cgroup, "cpu.max")),
    ...numbersIn(join(cgroup, "cpu/cpu.cfs_quota_us"), join(cgroup, "cpu/cpu.cfs_period_us")),
  ];
  return Math.min(availableParallelism(), quota > 0 ? Math.ceil(quota / period) : Infinity);
}
