declare module "jstat" {
  const jStat: {
    studentt: Record<"cdf" | "inv", (value: number, degreesOfFreedom: number) => number>;
    beta: Record<"cdf" | "inv", (value: number, alpha: number, beta: number) => number>;
  };
  export default jStat;
}
