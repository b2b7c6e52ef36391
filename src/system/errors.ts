import { getSystemErrorMap } from "node:util";

/** kenscan could not run. The message is one line that names the cause and the remedy. */
export class KenscanError extends Error {
  override name = "KenscanError";
}

/** The cause in plain words: "permission denied" in place of "EACCES: permission denied, open 'a.c'". */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (errno && "syscall" in error && getSystemErrorMap().get(errno)?.[1]) || error.message;
}
