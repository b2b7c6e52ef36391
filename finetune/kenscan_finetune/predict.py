"""A model's logits."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from .batches import padded

ROWS_AT_ONCE = 8


@torch.no_grad()
def logits_of(model: Any, rows: Sequence[list[int]], on_done: Callable[[int], None] = lambda _: None) -> Tensor:
    model.eval()
    logits = torch.empty(len(rows), model.config.num_labels)
    order = sorted(range(len(rows)), key=lambda at: len(rows[at]))
    done = 0
    for start in range(0, len(order), ROWS_AT_ONCE):
        batch = order[start : start + ROWS_AT_ONCE]
        inputs = padded([rows[at] for at in batch], model.config.pad_token_id, model.device)
        logits[batch] = model(**inputs).logits.float().cpu()
        done += sum(len(rows[at]) for at in batch)
        on_done(done)
    return logits
