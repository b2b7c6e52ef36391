"""Tiny models with random weights, and a task that they can learn in seconds."""

import random
from dataclasses import replace

import pytest
import torch
from kenscan_finetune.job import Job
from tiny_models import save_tiny_models


def made_up_pairs(amount, seed):
    draw = random.Random(seed)
    calls = [f"copy(a, {draw.randrange(99)});" + " use(b);" * draw.randrange(3) for _ in range(amount)]
    return [[(call, 1), (f"if (n > size) return;\n{call}", 0)] for call in calls]


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    torch.set_num_threads(1)
    folder = tmp_path_factory.mktemp("models")
    save_tiny_models(folder)
    return folder


@pytest.fixture
def job_of(models):
    def make(recipe, model=None, **changes):
        job = Job(
            recipe=recipe,
            model=model and str(models / model),
            revision=None,
            classes=["patched", "vulnerable"],
            instruction="Is it safe?\n" if recipe == "qlora" else "",
            seed=0,
            epochs=1,
            max_steps=100,
            max_tokens=48,
            pairs_per_batch=4,
            learning_rate=5e-4 if recipe == "scratch" else 2e-3,
            contrastive_weight=0.05 if recipe == "ce-scl" else 0,
            rank_weight=0,
            check_every=25,
            patience=4,
            processes=None,
            memory=2**33,
            train=made_up_pairs(32, 1),
            calibration=made_up_pairs(8, 2),
            predict=[text for pair in made_up_pairs(4, 3) for text, _ in pair],
        )
        return replace(job, **changes)

    return make
