import type { Injection } from "../../languages/slicer/web/dialect.js";

export const ADVICE: Record<Injection, { title: string; fix: string }> = {
  sql: {
    title: "SQL injection",
    fix: "pass values as bound parameters; choose table names, columns and sort orders from a fixed list",
  },
  xss: {
    title: "Cross-site scripting",
    fix: "encode the value for HTML where it is written, or use a template that escapes it",
  },
  command: {
    title: "Command injection",
    fix: "run a fixed program without a shell, and pass the value as an argument of its own after --",
  },
  path: {
    title: "Path traversal",
    fix: "keep only the file's name, or resolve the path and check that it lies inside the intended folder",
  },
  deserialization: {
    title: "Insecure deserialization",
    fix: "read plain data such as JSON into a fixed type; never let the input choose types or code",
  },
};
