const count = (grades, test) => grades.filter(test).length;

function share(grades, field) {
  const part = count(grades, (grade) => grade[field]);
  return grades.length ? `${part} (${Math.round((100 * part) / grades.length)}%)` : "-";
}

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted.length ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : "-";
}

const where = (grades, field) => grades.filter((grade) => grade[field]);
/** The scans before the fixes. Rows with the same tree share one. */
const scansOf = (grades) => [...new Set(grades.map(({ scan }) => scan))];

const BEFORE_FIX = {
  CVEs: (grades) => grades.length,
  flagged: (grades) => share(grades, "flagged"),
  shown: (grades) => share(grades, "shown"),
  blocking: (grades) => share(grades, "blocking"),
};
const AFTER_FIX = {
  "flagged after fix": (grades) => share(where(grades, "flagged"), "stillFlagged"),
  "unblocked by fix": (grades) => share(where(grades, "blocking"), "cleared"),
};
const SCANS = {
  "median alerts": (grades) => median(scansOf(grades).flatMap(({ items }) => items?.length ?? [])),
  failed: (grades) => count(scansOf(grades), ({ failed }) => failed),
  incomplete: (grades) => count(scansOf(grades), ({ complete }) => complete === false),
  seconds: (grades) => Math.round(scansOf(grades).reduce((sum, { seconds }) => sum + seconds, 0)),
};

/** These have few rows each, so they are also counted together. */
const SMALL_CLASSES = ["CWE-94", "CWE-601", "CWE-611", "CWE-918"];

/** A Markdown table with a line for each language, each class, the small classes together, and all rows. */
export function tableOf(grades, { beforeOnly }) {
  const columns = { ...BEFORE_FIX, ...(beforeOnly ? {} : AFTER_FIX), ...SCANS };
  const groupsBy = (field) =>
    [...new Set(grades.map(({ row }) => row[field]))]
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .map((name) => [name, grades.filter(({ row }) => row[field] === name)]);
  const small = ["CWE-94/601/611/918", grades.filter(({ row }) => SMALL_CLASSES.includes(row.cwe))];
  const groups = [...groupsBy("language"), ...groupsBy("cwe"), small, ["all", grades]].filter(
    ([, group]) => group.length,
  );
  const lines = [
    ["", ...Object.keys(columns)],
    ["", ...Object.keys(columns)].map(() => "---"),
    ...groups.map(([name, group]) => [name, ...Object.values(columns).map((column) => String(column(group)))]),
  ];
  const widths = lines[0].map((_, index) => Math.max(...lines.map((cells) => cells[index].length)));
  return lines.map((cells) => `| ${cells.map((cell, index) => cell.padEnd(widths[index])).join(" | ")} |`).join("\n");
}
