"""A small shop with two planted flaws. It is here to be scanned, not run."""

import os

from flask import Flask, request, send_file
from markupsafe import escape
from orders import OrderRepository

app = Flask(__name__)
orders = OrderRepository("shop.db")


@app.route("/orders")
def list_orders():
    customer = request.args.get("customer", "")
    return {"orders": orders.of_customer(customer)}


@app.route("/orders/<number>")
def show_order(number):
    return {"order": orders.by_number(number)}


@app.route("/invoice")
def download_invoice():
    name = request.args["name"]
    return send_file(os.path.join("invoices", name))


@app.route("/hello")
def greet():
    return f"<h1>Hello, {escape(request.args['name'])}</h1>"
