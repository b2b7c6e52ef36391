import { join } from "node:path";
import { splitDataset, train } from "../../src/index.js";
import { seeded } from "../../src/math/random.js";
import { folder, jsonl } from "./files.js";

export const FLAWED = `int frame_decode(struct frame *frame, const char *input, size_t size)
{
    size_t length;
    frame_reset(frame);
    length = frame_read_length(input);
    memcpy(frame->body, input + FRAME_HEADER, length);
    frame->checksum = frame_checksum(frame->body, length);
    frame->ready = 1;
    return frame_dispatch(frame, size);
}
`;
export const FIXED = FLAWED.replace("    memcpy", "    if (length > FRAME_MAX)\n        return -1;\n    memcpy");

export const FRAME_PAIR = {
  id: "frame",
  cve: "CVE-2099-0001",
  cwe: ["CWE-787"],
  year: 2099,
  project: "frames",
  repository: "https://example.org/frames",
  commit: "0123456789abcdef0123456789abcdef01234567",
  vulnerable: FLAWED,
  patched: FIXED,
};

const VERBS = "open close read write parse flush seek copy scan pack load store".split(" ");
const GUARDS = [
  (name) => `if (count > ${name.toUpperCase()}_LIMIT) return -1;`,
  () => "if (!context) return 0;",
  (name) => `${name}_lock(context->mutex);`,
  () => "count &= 0xffff;",
  (name) => `while (${name}_busy(context)) yield();`,
  () => "assert(count + 1 < sizeof context->table);",
];

/** Made-up fixes: each project has a prefix of its own, and every two pairs of a project share a CVE. */
export function madeUpPairs(amount, { projects = 12, seed = 1, prefix = "lib" } = {}) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: amount }, (_, index) => {
    const fix = index >> 1;
    const project = prefix + String.fromCharCode(97 + ((fix % projects) % 26), 97 + Math.floor((fix % projects) / 26));
    const calls = Array.from(
      { length: 7 },
      () => `count += ${project}_${pick(VERBS)}(context, ${Math.floor(random() * 999)});`,
    );
    const code = (body) =>
      `int ${project}_step${index}(struct ${project}_context *context, int count)\n{\n${body.map((line) => `    ${line}\n`).join("")}    return count;\n}\n`;
    const year = 2015 + (Math.floor(fix / projects) % 9);
    return {
      id: `${prefix}${index}`,
      cve: `CVE-${year}-${seed}${1000 + fix}`,
      cwe: [fix % 3 ? "CWE-119" : "CWE-476"],
      year,
      project,
      commit: null,
      vulnerable: code(calls),
      patched: code(calls.toSpliced(3, 0, pick(GUARDS)(project))),
    };
  });
}

/** Trains a pack on the pairs, and returns its folder. */
export async function packOf(pairs, options = {}) {
  const directory = folder({ "pairs.jsonl": jsonl(pairs) });
  await train([join(directory, "pairs.jsonl")], { out: join(directory, "pack"), ...options });
  return join(directory, "pack");
}

/** Splits the pairs, and returns the folder. */
export async function splitOf(pairs, options = {}) {
  const directory = folder({ "pairs.jsonl": jsonl(pairs) });
  await splitDataset([join(directory, "pairs.jsonl")], { out: join(directory, "split"), ...options });
  return join(directory, "split");
}
