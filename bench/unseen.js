import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../dist/math/hash.js";
import { once } from "../dist/system/collections.js";
import { publicData } from "./support.js";

const linesOf = (name) =>
  readFileSync(join(publicData, "cves", name), "utf8")
    .trim()
    .split("\n");

/** The digests of the reserved and the sealed repositories' names. */
const digests = once(() => {
  const sealed = linesOf("cves.jsonl")
    .map((line) => JSON.parse(line))
    .filter(({ part }) => part === "sealed");
  return new Set([...linesOf("reserved.txt"), ...sealed.map(({ repo }) => sha256(repo.toLowerCase()))]);
});

/** Whether the exam on real CVEs keeps the repository, given as `owner/name`, unseen. */
export const isKeptUnseen = (repository) => digests().has(sha256(repository.toLowerCase()));
