import { relative, resolve } from "node:path";
import type { InitResult } from "../scan/init/init.js";
import { count } from "../system/text.js";
import { plain } from "./plain.js";
import { wrapped } from "./wrap.js";

function stepsAfter({ accepted, steps, written }: InitResult): string[] {
  const first: string[] = [];
  if (accepted && accepted.findings + accepted.review) {
    const items = `${count(accepted.findings, "finding")} and ${count(accepted.review, "review item")}`;
    first.push(
      `The baseline accepts ${items}, so that only new ones are reported. Read them: kenscan scan --no-baseline`,
    );
  }
  if (accepted?.skipped)
    first.push(`${count(accepted.skipped, "file")} could not be judged. kenscan scan says why; mend or exclude each.`);
  return [...first, ...steps, ...(written.length ? ["Commit the new files."] : [])];
}

export function formatInit(result: InitResult, columns?: number): string {
  const shown = (path: string) => plain(relative(process.cwd(), resolve(result.root, path)));
  const steps = stepsAfter(result).map((step, at) => wrapped(`${at + 1}. ${plain(step)}`, columns, 3));
  const lines = [
    ...result.written.map((path) => `Wrote ${shown(path)}`),
    ...result.kept.map((path) => `Kept  ${shown(path)}`),
    ...(steps.length ? ["", ...steps] : []),
  ];
  return `${lines.join("\n")}\n`;
}
