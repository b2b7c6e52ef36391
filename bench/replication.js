// The paper's experiments. docs/replication.md has the options and the figures.
//   paper    its whole experiment, which is for a GPU unless --frozen or --smoke is given
//   errors   whether distance predicts the errors of detectors that work
//   llm      the published verdicts of LLMs
import { KenscanError } from "../dist/system/errors.js";
import { errors } from "./replication/errors.js";
import { llm } from "./replication/llm.js";
import { paper } from "./replication/paper.js";

const parts = { paper, errors, llm };
const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(parts, name))
    throw new KenscanError(`name one of ${Object.keys(parts).join(", ")}; docs/replication.md describes them`);
  await parts[name](args);
} catch (error) {
  if (!(error instanceof KenscanError || error.code?.startsWith("ERR_PARSE_ARGS"))) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
