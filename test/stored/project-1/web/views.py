import os

from flask import Flask, request

app = Flask(__name__)


@app.route("/ping")
def ping():
    os.system("ping " + request.args["host"])
    os.system("ping " + request.args["host"])


class Report:
    def __init__(self):
        self.rows = cursor.execute(
            "SELECT * FROM reports WHERE name = '" + request.args["name"] + "'"
        )
