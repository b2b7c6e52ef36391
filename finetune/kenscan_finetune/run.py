"""One job, from its file to the model beside it."""

import os
from dataclasses import replace
from pathlib import Path

import torch
import transformers
from accelerate import Accelerator
from torch.distributed import run as launcher

from .batches import token_ids
from .capacity import assert_fits
from .channel import report, send
from .export import export
from .job import Job
from .predict import logits_of
from .recipes import commit_of, config_of, longest_input, model_and_tokenizer
from .train import Trainer


def work(job: Job, folder: Path) -> dict[str, object] | None:
    """Of several processes, the first has the result."""
    torch.use_deterministic_algorithms(True)
    accelerator = Accelerator(cpu=not torch.cuda.is_available())
    report("Loading the model")
    model, tokenizer = model_and_tokenizer(job, accelerator.device)
    course = Trainer(model, tokenizer, job, accelerator, folder / "checkpoint.pt").run()
    is_first = accelerator.is_main_process
    accelerator.end_training()
    if not is_first:
        return None
    report("Saving the model")
    model = export(model, tokenizer, job, folder / "model")
    rows = token_ids(tokenizer, job.predict, job.instruction, job.max_tokens)
    total = sum(map(len, rows))
    return {
        "logits": logits_of(model, rows, lambda done: report("Predicting", done, total)).tolist(),
        "history": course.history,
        "bestStep": course.best_step,
        "revision": job.revision,
        "maxTokens": job.max_tokens,
        "device": torch.cuda.get_device_name() if torch.cuda.is_available() else "CPU",
    }


def run(path: Path) -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    job = Job.read(path)
    processes = job.processes or max(1, torch.cuda.device_count())
    if job.recipe != "scratch":
        config = config_of(job)
        job = replace(job, revision=commit_of(job), max_tokens=longest_input(config, job))
        assert_fits(config, job, processes)
    if processes > 1 and "RANK" not in os.environ:
        launcher.main(
            [
                "--standalone",
                "--local-addr=127.0.0.1",
                f"--nproc-per-node={processes}",
                "-m",
                __package__,
                "train",
                str(path),
            ]
        )
    elif result := work(job, path.parent):
        send(result=result)
