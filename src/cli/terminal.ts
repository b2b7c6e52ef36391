/** Whether standard output takes colour. Node reads NO_COLOR, FORCE_COLOR and TERM for this. */
export function wantsColor(): boolean {
  return process.stdout.isTTY === true && process.stdout.hasColors();
}
