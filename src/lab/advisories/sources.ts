import { basename } from "node:path";
import { z } from "zod";
import { cvesIn } from "../../detectors/identifiers.js";
import { chunks } from "../../system/collections.js";
import { listTree, readBlobs } from "../../system/git.js";
import { packagePath } from "../../system/package.js";
import type { Progress } from "../../system/progress.js";
import { decodeText } from "../../system/text.js";
import { readYaml } from "../../system/yaml.js";
import { cloneOfUrl, type Pinned } from "../libraries/clone.js";
import type { Advisory } from "./advisory.js";
import { advisoriesOfText, mayHoldAdvisories } from "./read.js";

/** A repository of advisories, or one folder of it. */
export interface AdvisorySource extends Pinned {
  folder?: string;
}

const listSchema = z.array(z.strictObject({ url: z.url({ protocol: /^https$/ }), folder: z.string().optional() }));

/** The sources that a file lists, the most trusted first. A lock file pins their commits. */
export function readAdvisorySources(path: string): Omit<AdvisorySource, "commit">[] {
  return readYaml(path, listSchema);
}

/** By library: CVEs that are not about it, and the repositories of its namesakes. */
export function shippedUnrelated(): Record<string, string[]> {
  return readYaml(packagePath("libraries/sources/unrelated.yaml"), z.record(z.string(), z.array(z.string())));
}

/** How many files are read from git at once. */
const BATCH = 2000;

const REJECTION = /\*\* REJECT \*\*|Rejected reason:|"Rejected"|"REJECTED"/;

interface SourceFile {
  path: string;
  blob: string;
  /** The CVE of a JSON file that is named for one. Any other file is always read. */
  cve?: string;
  advisories?: Advisory[];
}

async function filesOf({ commit, folder }: AdvisorySource, clone: string): Promise<SourceFile[]> {
  const files = await listTree(clone, folder ? `${commit}:${folder}` : commit);
  return files
    .filter(({ path }) => mayHoldAdvisories(path))
    .map((file) => ({ ...file, cve: file.path.endsWith(".json") ? cvesIn(basename(file.path))[0] : undefined }));
}

async function* withBytes(clone: string, files: SourceFile[]): AsyncGenerator<[SourceFile, Buffer]> {
  for (const batch of chunks(files, BATCH)) {
    const blobs = await readBlobs(
      clone,
      batch.map(({ blob }) => blob),
    );
    for (const [at, bytes] of blobs.entries()) if (bytes) yield [batch[at], bytes];
  }
}

/**
 * The records of every CVE for which some record passes `mayConcern`, and those that reject one, in the order of the
 * sources. A record that names no library may still have the score, or name the product that the CVE is really about.
 */
export async function* readSources(
  sources: readonly AdvisorySource[],
  clones: string,
  mayConcern: (json: string) => boolean,
  progress: Progress,
): AsyncGenerator<Advisory> {
  const [wanted, rejecting] = [new Set<string>(), new Set<SourceFile>()];
  const listed = [];
  for (const [done, source] of sources.entries()) {
    progress("Searching advisories", done, sources.length);
    const clone = await cloneOfUrl(source.url, clones, [source.commit]);
    const files = await filesOf(source, clone);
    for await (const [file, bytes] of withBytes(
      clone,
      files.filter(({ cve }) => !cve || !wanted.has(cve)),
    )) {
      if (file.cve) {
        const json = bytes.toString("latin1");
        if (mayConcern(json)) wanted.add(file.cve);
        else if (REJECTION.test(json)) rejecting.add(file);
      } else {
        file.advisories = advisoriesOfText(`${source.url}/${file.path}`, decodeText(bytes));
        for (const { cves, affected } of file.advisories) if (affected.length) for (const cve of cves) wanted.add(cve);
      }
    }
    listed.push({ url: source.url, clone, files });
  }
  for (const [done, { url, clone, files }] of listed.entries()) {
    progress("Reading advisories", done, sources.length);
    yield* files.flatMap(({ advisories = [] }) => advisories);
    const chosen = files.filter((file) => file.cve && (wanted.has(file.cve) || rejecting.has(file)));
    for await (const [{ path }, bytes] of withBytes(clone, chosen))
      yield* advisoriesOfText(`${url}/${path}`, decodeText(bytes));
  }
}
