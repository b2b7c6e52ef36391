"""Token ids, and the order in which they are seen."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

BATCHES_SORTED_TOGETHER = 32


def token_ids(tokenizer: Any, texts: Sequence[str], instruction: str, max_tokens: int | None) -> list[list[int]]:
    inputs = [instruction + text for text in texts]
    return list(tokenizer(inputs, truncation=max_tokens is not None, max_length=max_tokens).input_ids) if inputs else []


def padded(rows: Sequence[list[int]], padding: int, device: torch.device) -> dict[str, Tensor]:
    width = max(map(len, rows))
    return {
        "input_ids": torch.tensor([row + [padding] * (width - len(row)) for row in rows], device=device),
        "attention_mask": torch.tensor([[1] * len(row) + [0] * (width - len(row)) for row in rows], device=device),
    }


def pair_batches(lengths: Sequence[int], size: int, seed: int, epoch: int) -> list[list[int]]:
    """Each pair's index once. Pairs of like length share a batch, which saves padding."""
    draw = random.Random(f"{seed} {epoch}")
    order = draw.sample(range(len(lengths)), len(lengths))
    pool = size * BATCHES_SORTED_TOGETHER
    order = [
        at
        for start in range(0, len(order), pool)
        for at in sorted(order[start : start + pool], key=lengths.__getitem__)
    ]
    batches = [order[start : start + size] for start in range(0, len(order), size)]
    draw.shuffle(batches)
    return batches
