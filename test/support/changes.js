import { cpSync } from "node:fs";
import { join } from "node:path";
import { repository, root } from "./files.js";

export const storedPack = join(root, "test/stored/pack-1");

export const GUARDED = `int slot_read(struct table *table, int index)
{
    table_touch(table);
    if (index >= table->size)
        return -1;
    return table->slots[index];
}
`;
export const UNGUARDED = GUARDED.replace(/ +if.*\n.*\n/, "");

export const VIEW = `import os
from flask import Flask, request
import shlex

app = Flask(__name__)


@app.route("/ping")
def ping():
    host = request.args.get("host")
    host = shlex.quote(host)
    os.system("ping " + host)
    return "done"
`;
export const UNSAFE_VIEW = VIEW.replace("    host = shlex.quote(host)\n", "");

/** A repository on a branch that has one commit more than main. */
export function branched(before, after) {
  const repo = repository();
  repo.commit("Start", before);
  repo.git("checkout", "-b", "topic");
  repo.commit("Change", after);
  return repo;
}

export function addPack(directory) {
  cpSync(storedPack, join(directory, "our-pack"), { recursive: true });
}
