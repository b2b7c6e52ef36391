declare module "jstat" {
  const jStat: { studentt: Record<"cdf" | "inv", (value: number, degreesOfFreedom: number) => number> };
  export default jStat;
}
