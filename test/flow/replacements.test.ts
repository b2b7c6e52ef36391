import { expect, test } from "vitest";
import { outcomeOf, traced } from "./support.js";

test.each([
  ["os.sep", "finding"],
  ["os.path.sep", "finding"],
  ['"_"', "none"],
])("a path whose slashes are replaced by %s gives: %s", async (replacement, outcome) => {
  const code = `import os
from flask import request
def read():
    open("/srv/" + request.args["name"].replace("/", ${replacement}))
`;
  const { sinks } = await traced({ "app.py": code });
  expect(sinks.filter(({ flawClass }) => flawClass === "path").map(outcomeOf)).toEqual([outcome]);
});
