import { openPack } from "../../pack/store.js";
import { type AnalyseOptions, Analyser, type FileOutcome } from "./analyser.js";

/** The same for every batch of one scan. */
export interface ThreadData {
  packDirectory: string;
  options: AnalyseOptions;
}

let analyser: Promise<Analyser> | undefined;

export default async function analyseBatch({
  paths,
  data,
}: {
  paths: string[];
  data: ThreadData;
}): Promise<FileOutcome[]> {
  analyser ??= openPack(data.packDirectory).then((pack) => new Analyser(pack, data.options));
  return (await analyser).analyseEach(paths);
}
