"""`train JOB` or `serve MODEL`. Replies are JSON lines on standard output."""

import os
import sys
import threading
from pathlib import Path

from .channel import Refusal, send


def leave_with_parent() -> None:
    """Standard input closes when kenscan ends, however it ends."""
    os.read(0, 1)
    os._exit(1)


def main(command: str, path: Path) -> None:
    if command == "serve":
        from .serve import serve

        serve(path)
    else:
        threading.Thread(target=leave_with_parent, daemon=True).start()
        from .run import run

        run(path)


if __name__ == "__main__":
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # Else transformers asks a service on the hub to convert a model that has no safetensors.
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    # cuBLAS repeats its sums only with a fixed workspace.
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    try:
        main(sys.argv[1], Path(sys.argv[2]))
    except (Refusal, OSError) as error:
        send(error=str(error).splitlines()[0])
        sys.exit(2)
