import { type ScanResult, scan } from "../../src/index.js";
import { folder } from "../support/files.js";

const RELAYS = [1, 2, 3, 4, 5, 6, 7, 8]
  .map((at) => `def relay${at}(text${at}):\n    relay${at + 1}(text${at})\n`)
  .join("");

/** Findings of three classes in three folders, one with a long path, and three review items of one cause. */
export const SHOP = {
  "web/views.py": `from flask import Flask, redirect, request
from store.orders import find
from jobs.run import relay1
app = Flask(__name__)

@app.route("/orders")
def orders():
    # Who is asking?
    customer = request.args["customer"]
    find(customer)
    return ""

@app.route("/run")
def run():
    name = request.args["name"]
    relay1(name)
    return ""

@app.route("/back")
def back():
    return redirect(request.args["next"])
`,
  "store/orders.py": `import sqlite3
def find(customer):
    query = f"select number, total, placed, shipped, paid from orders where customer = '{customer}' order by placed"
    sqlite3.connect("shop.db").execute(query)
`,
  "jobs/run.py": `import os\n${RELAYS}def relay9(command):\n    os.system("convert " + command)\n`,
  "web/page.js": `const order = JSON.parse(localStorage.getItem("order"));
customer.innerHTML = order.customer;
title.innerHTML = order.title;
notes.innerHTML = order.notes;
`,
};

export function scanned(files: Record<string, string>, options = {}): Promise<ScanResult> {
  return scan([], { cwd: folder(files), injectionThreshold: 0, ...options });
}
