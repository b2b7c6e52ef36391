import { expect, test } from "vitest";
import { shippedModels } from "../../src/flow/models/load.js";
import { ApplicationReader } from "../../src/lab/roles/from-applications.js";
import { summarised } from "../flow/support.js";

test("an application's calls are labelled by the models, and the rest taken for harmless outside its flaws", async () => {
  const code = `import subprocess, acme
def handle(text):
    subprocess.getoutput(text)
    acme.note(text)
    acme.lookup(text)
    text.owner.archive(text)
`;
  const files = await summarised({ "app.py": code });
  const flaws = [{ path: "app.py", startLine: 5, endLine: 5 }];
  const reader = new ApplicationReader("python", shippedModels("python"));
  const examples = reader.examplesOf({ name: "shop", files, read: () => undefined, flaws });
  expect(examples.map(({ signature, role, family, origin }) => [signature.member, role, family, origin])).toEqual([
    ["getoutput", "command", "subprocess", "modelled calls"],
    ["note", "neither", "acme", "other calls"],
    ["archive", "neither", "shop", "other calls"],
  ]);
});
