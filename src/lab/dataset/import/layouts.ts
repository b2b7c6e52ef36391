import { columnKey } from "../../../system/csv.js";
import { KenscanError } from "../../../system/errors.js";

/** The columns that a field is looked for in, first choice first. */
const USUAL_COLUMNS = {
  vulnerable: ["vulnerable", "func_before", "func_src_before", "function_before"],
  patched: ["patched", "func_after", "func_src_after", "function_after"],
  /** 1 for a vulnerable function. Without `patched`, the next row holds its patch. */
  label: ["vul", "is_vul", "target"],
  id: [],
  source: [],
  cve: ["cve", "cve_id"],
  cwe: ["cwe", "cwe_id", "cwe_ids", "vul_type"],
  year: ["year"],
  project: ["project", "repo_name"],
  repository: ["repository", "commit_link", "commit_url", "git_url", "codeLink", "project_url", "repo_url"],
  commit: ["commit", "commit_id", "commit_hash"],
  path: ["path", "file_path", "file_name"],
  language: ["language", "lang", "programming_language", "extension"],
  doubted: ["doubted"],
  layout: [],
  otherCves: ["otherCves"],
} satisfies Record<string, string[]>;

export type Field = keyof typeof USUAL_COLUMNS;
/** A column for each of some fields. */
export type Mapping = Partial<Record<Field, string>>;

/** Each dataset is known by columns that no other has. `columns` is where it departs from the usual. */
const DATASETS: { source: string; marks: string[]; columns?: Mapping }[] = [
  { source: "kenscan", marks: ["vulnerable", "patched"], columns: { id: "id", source: "source", layout: "layout" } },
  { source: "megavul", marks: ["func", "is_vul"], columns: { vulnerable: "func_before", patched: "func" } },
  { source: "primevul", marks: ["func", "target"], columns: { vulnerable: "func" } },
  { source: "sven", marks: ["func_src_before", "func_src_after"] },
  { source: "bigvul", marks: ["func_before", "func_after", "vul"] },
  { source: "titanvul", marks: ["func_before", "func_after", "extension"] },
  { source: "vulgate", marks: ["function_before", "target"] },
];

export interface Layout {
  source: string | null;
  /** The `columnKey`s to try for each field. Rows of JSON need not all have the same ones. */
  columns: [Field, string[]][];
  /** Whether a row holds one function, and its patch is in the next. */
  rowPerSide: boolean;
}

/** Reads "vulnerable=before,patched=after". */
export function parseMapping(text: string): Mapping {
  const entries = text.split(",").map((entry) => {
    const [, field, column] = /^\s*(\w+)\s*=\s*(.+?)\s*$/.exec(entry) ?? [];
    if (!Object.hasOwn(USUAL_COLUMNS, field))
      throw new KenscanError(`"${entry}" is not FIELD=COLUMN; the fields are ${Object.keys(USUAL_COLUMNS).join(", ")}`);
    return [field, column];
  });
  return Object.fromEntries(entries);
}

/** Null when the columns hold no pairs that kenscan can recognise. */
export function layoutOf(names: readonly string[], mapping: Mapping): Layout | null {
  const present = new Set(names.map(columnKey));
  const has = (name: string) => present.has(columnKey(name));
  const dataset = mapping.vulnerable ? undefined : DATASETS.find(({ marks }) => marks.every(has));
  const columnsFor = (field: Field) =>
    [mapping[field] ?? dataset?.columns?.[field] ?? USUAL_COLUMNS[field]].flat().map(columnKey);
  const holds = (field: Field) => columnsFor(field).some(has);
  if (!dataset && !(holds("vulnerable") && (holds("patched") || holds("label")))) return null;
  const columns = (Object.keys(USUAL_COLUMNS) as Field[]).map((field): [Field, string[]] => [field, columnsFor(field)]);
  return { source: dataset?.source ?? null, columns, rowPerSide: !holds("patched") };
}
