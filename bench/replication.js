// The paper's experiments. docs/replication.md has the options and the figures.
//   paper    its whole experiment, which is for a GPU unless --frozen or --smoke is given
//   errors   whether distance predicts the errors of detectors that work
//   llm      the published verdicts of LLMs
import { errors } from "./replication/errors.js";
import { llm } from "./replication/llm.js";
import { paper } from "./replication/paper.js";

const parts = { paper, errors, llm };
const [name] = process.argv.slice(2);
if (Object.hasOwn(parts, name)) await parts[name]();
else {
  console.error(`Name one of ${Object.keys(parts).join(", ")}; docs/replication.md describes them.`);
  process.exitCode = 2;
}
