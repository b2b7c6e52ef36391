const [NARROWEST, WIDEST] = [40, 120];

/** Whether standard output takes colour. For a terminal, Node reads NO_COLOR, FORCE_COLOR and TERM. */
export function wantsColor(): boolean {
  if (process.stdout.isTTY) return process.stdout.hasColors();
  // The log of a CI job is a pipe that shows colour.
  const { FORCE_COLOR = "", NO_COLOR } = process.env;
  return !NO_COLOR && ["1", "2", "3", "true"].includes(FORCE_COLOR);
}

/** The width to break lines at, within what reads well. A pipe has none. */
export function reportColumns(): number | undefined {
  const { columns } = process.stdout;
  return columns ? Math.min(Math.max(columns, NARROWEST), WIDEST) : undefined;
}
