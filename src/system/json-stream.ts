import { JSONParser } from "@streamparser/json";
import { describeError, KenscanError } from "./errors.js";
import { readText } from "./lines.js";

/** Each value at one of the paths, such as "$.*", of a JSON file that need not fit in memory. */
export async function* readJsonValues(path: string, paths: string[]): AsyncGenerator<unknown> {
  const parser = new JSONParser({ paths, keepStack: false, stringBufferSize: 65_536 });
  const values: unknown[] = [];
  parser.onValue = ({ value }) => values.push(value);
  const attempt = (step: () => void) => {
    try {
      step();
    } catch (error) {
      throw new KenscanError(`${path}: not valid JSON (${describeError(error)})`);
    }
  };
  for await (const piece of readText(path)) {
    attempt(() => parser.write(piece));
    yield* values.splice(0);
  }
  if (!parser.isEnded) attempt(() => parser.end());
}
