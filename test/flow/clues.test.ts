import { expect, test } from "vitest";
import { Library } from "../../src/flow/models/library.js";
import { cluesAt } from "../../src/flow/trace/clues.js";
import { link } from "../../src/languages/flows.js";
import { summarised } from "./support.js";

/** The clues to the last argument of the call of `target`. */
async function cluesIn(body: string): Promise<string[]> {
  const files = await summarised({ "app.py": `def handle(store, user_name, other):\n    ${body}\n` });
  const linker = link("python", files, new Library([]), () => undefined);
  const [site] = linker.callValues.map((call) => linker.siteOf(call)).filter(({ name }) => name === "target");
  return cluesAt(linker.graph, site, site.args.at(-1));
}

test.each([
  ["store.target(user_name)", ["receiver:store", "holder:Parameter", "name:user", "name:name", "count:1"]],
  [`store.target("SELECT a WHERE b = '" + user_name + "'")`, ["form:Concat", "text:select", "mark:quote", "part:name"]],
  [`store.target(1, f"https://{other.host}/")`, ["first:Literal", "mark:address", "part:host"]],
  ["full_path = other.join(user_name); store.target(full_path)", ["name:path", "part:join", "part:other"]],
])("%s", async (body, clues) => {
  expect(await cluesIn(body)).toEqual(expect.arrayContaining(clues));
});

test("a huge argument gives few clues", async () => {
  const parts = Array.from({ length: 500 }, (_, at) => `other.${"x".repeat(at + 1)}`);
  expect((await cluesIn(`store.target([${parts.join(", ")}])`)).length).toBeLessThan(20);
});
