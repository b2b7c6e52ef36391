import { openPack } from "../pack/store.js";
import { type FileOutcome, Judge, type JudgeOptions } from "./judge.js";

/** The same for every batch of one scan. */
export interface ThreadData {
  packDirectory: string;
  options: JudgeOptions;
}

let judge: Promise<Judge> | undefined;

export default async function judgeBatch({
  paths,
  data,
}: {
  paths: string[];
  data: ThreadData;
}): Promise<FileOutcome[]> {
  judge ??= openPack(data.packDirectory).then((pack) => new Judge(pack, data.options));
  return (await judge).judgeEach(paths);
}
