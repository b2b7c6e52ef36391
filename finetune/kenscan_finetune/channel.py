"""What the worker tells kenscan."""

import json
import os


class Refusal(Exception):
    """The job cannot be done. The message is one line that names the cause and the remedy."""


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def report(step: str, done: int = 0, total: int = 0) -> None:
    if os.environ.get("RANK", "0") == "0":
        send(step=step, done=done, total=total)
