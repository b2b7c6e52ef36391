/** As Markdown, for the docs. */
export function printTable(heading, rows) {
  const lines = [heading, ...rows].map((cells) => cells.map(String));
  const widths = heading.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  for (const cells of lines) console.log(`| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`);
  console.log();
}

/** Without brackets where there is no interval, as for a single group. */
export function withInterval(value, interval) {
  const ends = interval?.every(Number.isFinite) ? ` [${interval.map((end) => decimal(end, 3)).join(", ")}]` : "";
  return decimal(value, 3) + ends;
}

/** Empty for a figure that was not measured. */
export function decimal(value, digits) {
  return Number.isFinite(value) ? value.toFixed(digits) : "";
}
