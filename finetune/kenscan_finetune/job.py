"""The job file, which src/lab/finetune/job.ts writes."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

Example = tuple[str, int]
Pair = list[Example]


@dataclass(frozen=True)
class Job:
    recipe: str
    model: str | None
    revision: str | None
    classes: list[str]
    instruction: str
    seed: int
    epochs: int
    max_steps: int | None
    max_tokens: int
    pairs_per_batch: int
    learning_rate: float
    contrastive_weight: float
    rank_weight: float
    check_every: int | None
    patience: int
    processes: int | None
    memory: int
    train: list[Pair]
    calibration: list[Pair]
    predict: list[str]

    @classmethod
    def read(cls, path: Path) -> Self:
        fields = json.loads(path.read_bytes())
        return cls(**{re.sub("[A-Z]", r"_\g<0>", name).lower(): value for name, value in fields.items()})
