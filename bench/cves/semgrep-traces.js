// Semgrep's open-source edition prints its dataflow traces in the text report alone:
//
//       web/files.py
//      ❯❯❱ python-22
//             9┆ open(name)
//           Taint comes from:
//             7┆ name = request.args["name"]
//             ⋮┆----------------------------------------
//            12┆ the next result of the same rule

const withoutSpace = (text) => text.replace(/\s/g, "");

export const keyOf = (path, rule, line) => `${path} ${rule} ${line}`;

/** The lines of each result's trace, by `keyOf`. A trace never leaves its file. */
export function tracesOf(report, results) {
  const paths = [...new Set(results.map(({ path }) => path))].sort((a, b) => b.length - a.length);
  const traces = new Map();
  let path;
  let rule;
  let trace;
  let inTrace = false;
  // The text since the last line of code. A long path is broken across lines.
  let prose = "";
  for (const text of report.split("\n")) {
    const [, heading] = text.match(/^\s*[❯❱]+ (\S+)/) ?? [];
    const [, line] = text.match(/^\s*(\d+)┆/) ?? [];
    if (heading) {
      path = paths.find((name) => prose.endsWith(withoutSpace(name))) ?? path;
      rule = heading;
    }
    if (heading || /^\s*⋮┆/.test(text)) {
      trace = undefined;
      inTrace = false;
    } else if (text.trim() === "Taint comes from:") {
      inTrace = true;
    } else if (line && !trace) {
      const key = keyOf(path, rule, line);
      trace = traces.get(key) ?? [];
      traces.set(key, trace);
    } else if (line && inTrace && !trace.includes(Number(line))) {
      trace.push(Number(line));
    }
    prose = line ? "" : prose + withoutSpace(text);
  }
  return traces;
}
