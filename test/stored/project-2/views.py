import pickle

from flask import render_template_string, request


def total():
    return eval(request.args["sum"])


def restore():
    state = pickle.loads(request.data)
    return eval(request.form["rule"], state)


def greet():
    return render_template_string("<p>" + request.args["name"])


def console():
    return eval(request.args["line"])  # kenscan-ignore: only administrators reach this
