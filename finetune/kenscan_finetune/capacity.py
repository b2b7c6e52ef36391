"""Whether a model fits the machine, from its configuration alone."""

from typing import Any

import torch
from transformers import AutoModelForSequenceClassification

from .channel import Refusal
from .job import Job

GIB = 2**30
NF4_BYTES = 0.6
# A weight, its gradient, Adam's two moments and the best copy so far.
TRAINED_BYTES = 20
ADAPTER_SHARE = 0.02
# What a layer keeps for the backward pass, in bytes for each token and hidden unit.
ACTIVATION_BYTES = 120
CHECKPOINTED_BYTES = 4


def bytes_needed(config: Any, job: Job) -> tuple[float, float]:
    """Roughly what training takes on its device, and what merging takes in main memory."""
    with torch.device("meta"):
        skeleton = AutoModelForSequenceClassification.from_config(config, trust_remote_code=False)
    embedded = skeleton.get_input_embeddings().weight.numel()
    rest = skeleton.num_parameters() - embedded
    states = 2 * job.pairs_per_batch * job.max_tokens * config.hidden_size
    layers = config.num_hidden_layers
    if job.recipe == "qlora":
        weights = 4 * embedded + rest * (NF4_BYTES + ADAPTER_SHARE * TRAINED_BYTES)
        return weights + states * (ACTIVATION_BYTES + layers * CHECKPOINTED_BYTES), 2 * (embedded + rest)
    weights = 4 * (embedded + rest) + rest * min(1, 3 / layers + ADAPTER_SHARE) * TRAINED_BYTES
    return weights + states * layers * ACTIVATION_BYTES, 4 * (embedded + rest)


def assert_fits(config: Any, job: Job, processes: int) -> None:
    training, merging = bytes_needed(config, job)
    needs = [(processes * training + merging, job.memory, "memory")]
    if torch.cuda.is_available():
        needs = [(training, torch.cuda.mem_get_info()[1], "GPU memory"), (merging, job.memory, "memory")]
    for needed, present, kind in needs:
        if needed > present:
            raise Refusal(
                f"{job.model} needs about {needed / GIB:.1f} GiB of {kind}, and this machine has {present / GIB:.1f}; "
                "choose a smaller --model or --max-tokens"
            )
