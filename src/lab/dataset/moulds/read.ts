import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { cweOf } from "../../../detectors/injection/classes.js";
import { FLAW_CLASSES } from "../../../flow/models/vocabulary.js";
import { type CodeLanguage, WEB_EXTENSIONS } from "../../../source/languages.js";
import { KenscanError } from "../../../system/errors.js";
import { packagePath } from "../../../system/package.js";
import { readYaml } from "../../../system/yaml.js";

export const FILLS = 8;
const FRAMES_FILE = "frames.yaml";

const language = z.enum(Object.keys(WEB_EXTENSIONS) as CodeLanguage[]);
const fills = z.array(z.string()).length(FILLS);
const framesSchema = z.strictObject({
  holes: z.record(z.string(), fills).default({}),
  languages: z
    .partialRecord(
      language,
      z.strictObject({
        inputs: fills,
        code: z.string(),
        imports: z.record(z.string().regex(/^\w+$/), z.string()).default({}),
        frames: z.strictObject({ fragment: z.string(), context: z.string(), method: z.string(), endpoint: z.string() }),
      }),
    )
    .default({}),
});
const mouldsSchema = z.strictObject({
  cwe: z.enum(FLAW_CLASSES.map(cweOf)),
  families: z.record(
    z.string(),
    z.partialRecord(
      language,
      z.string().regex(/^[-+]/m, 'expected a line after "-" or "+", to tell the flaw from its twin'),
    ),
  ),
});

export type Frames = z.infer<typeof framesSchema>;

/** A mould with its safe twin, in each language that it is written in. */
export interface Family {
  name: string;
  cwe: string;
  file: string;
  moulds: Partial<Record<CodeLanguage, string>>;
}

function yamlFilesIn(directory: string): string[] {
  if (!existsSync(join(directory, "."))) throw new KenscanError(`cannot read ${directory}: no such folder`);
  const names = readdirSync(directory).filter((name) => /\.ya?ml$/i.test(name));
  if (!names.length) throw new KenscanError(`${directory} holds no .yaml files of moulds`);
  return names.sort().map((name) => join(directory, name));
}

/** The shipped moulds, then the user's. A family or a hole of the same name replaces the shipped one, in its place. */
export function readMoulds(directory?: string): { families: Family[]; frames: Frames } {
  const families = new Map<string, Family>();
  const frames: Frames = { holes: {}, languages: {} };
  for (const file of [packagePath("moulds"), ...(directory ? [directory] : [])].flatMap(yamlFilesIn)) {
    if (file.endsWith(FRAMES_FILE)) {
      const { holes, languages } = readYaml(file, framesSchema);
      Object.assign(frames.holes, holes);
      Object.assign(frames.languages, languages);
    } else {
      const { cwe, families: own } = readYaml(file, mouldsSchema);
      for (const [name, moulds] of Object.entries(own))
        families.set(`${cwe}/${name}`, { name: `${cwe}/${name}`, cwe, file, moulds });
    }
  }
  return { families: [...families.values()], frames };
}
