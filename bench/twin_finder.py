"""A detector that knows nothing of flaws: it calls code vulnerable if it is shorter than the code most like it.

    kenscan audit split --command 'python3 bench/twin_finder.py' --out report

Given a file, it keeps there what it has seen, and so finds twins across runs. docs/audit.md has both scores.
"""

import json
import re
import sys
from pathlib import Path


def likeness(first, second):
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared or 1)


samples = [json.loads(line) for line in sys.stdin]
seen = [sample["code"] for sample in samples]
if len(sys.argv) > 1:
    memory = Path(sys.argv[1])
    seen += json.loads(memory.read_text()) if memory.exists() else []
    memory.write_text(json.dumps(seen))

words = {code: set(re.findall(r"\w+", code)) for code in seen}
for sample in samples:
    code = sample["code"]
    others = ((likeness(words[code], words[other]), len(other)) for other in words if other != code)
    _, twin_length = max(others, default=(0, 0))
    print(json.dumps({"id": sample["id"], "prediction": len(code) < twin_length}))
