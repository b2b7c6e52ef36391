"""The training loop. A step depends only on the seed, its number and the checkpoint, so a run can resume exactly."""

import math
import os
import random
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from .batches import padded, pair_batches, token_ids
from .channel import Refusal, report
from .job import Job, Pair
from .losses import contrastive_loss, ranking_loss
from .predict import logits_of

PROJECTION_WIDTH = 128
WARM_UP_SHARE = 0.1
CHECKS_PER_EPOCH = 2
SECONDS_BETWEEN_CHECKPOINTS = 120


class Objective(nn.Module):
    """A model with its loss. The projection head serves training alone."""

    def __init__(self, model: Any, job: Job) -> None:
        super().__init__()
        self.model, self.job = model, job
        width = model.config.hidden_size
        if job.contrastive_weight:
            self.projection = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, PROJECTION_WIDTH))

    def forward(self, inputs: dict[str, Tensor], labels: Tensor) -> Tensor:
        output = self.model(**inputs, output_hidden_states=bool(self.job.contrastive_weight))
        logits = output.logits.float()
        loss = cross_entropy(logits, labels) + self.job.rank_weight * ranking_loss(logits)
        if self.job.contrastive_weight:
            projections = self.projection(output.hidden_states[-1][:, 0])
            loss = loss + self.job.contrastive_weight * contrastive_loss(projections, labels)
        return loss


@dataclass
class Course:
    """How far a run has come."""

    step: int = 0
    best_step: int = 0
    recent_losses: list[float] = field(default_factory=list)
    history: list[dict[str, float]] = field(default_factory=list)


class Trainer:
    def __init__(self, model: Any, tokenizer: Any, job: Job, accelerator: Accelerator, checkpoint: Path) -> None:
        self.model, self.job, self.accelerator, self.checkpoint = model, job, accelerator, checkpoint
        self.rows, self.labels = self.encode(tokenizer, job.train)
        self.calibration = self.encode(tokenizer, job.calibration)
        objective = Objective(model, job).to(accelerator.device)
        self.weights = {name: weight for name, weight in objective.named_parameters() if weight.requires_grad}
        self.optimizer = torch.optim.AdamW(self.weights.values(), lr=job.learning_rate, fused=True)
        self.objective = accelerator.prepare(objective)
        self.steps_per_epoch = math.ceil(len(job.train) / job.pairs_per_batch / accelerator.num_processes)
        self.last_step = job.max_steps or job.epochs * self.steps_per_epoch
        self.course = Course()
        self.best: dict[str, Tensor] = {}
        self.lengths = [max(map(len, self.rows[at : at + 2])) for at in range(0, len(self.rows), 2)]

    def encode(self, tokenizer: Any, pairs: list[Pair]) -> tuple[list[list[int]], Tensor]:
        texts, labels = zip(*(example for pair in pairs for example in pair), strict=True)
        return token_ids(tokenizer, texts, self.job.instruction, self.job.max_tokens), torch.tensor(labels)

    def snapshot(self) -> dict[str, Tensor]:
        return {name: weight.detach().to("cpu", copy=True) for name, weight in self.weights.items()}

    def restore(self, weights: dict[str, Tensor]) -> None:
        for name, weight in weights.items():
            self.weights[name].data.copy_(weight)

    def save(self) -> None:
        state = {"weights": self.snapshot(), "best": self.best, "optimizer": self.optimizer.state_dict()}
        with (partial := self.checkpoint.with_suffix(".part")).open("wb") as file:
            torch.save({**state, "course": asdict(self.course), "processes": self.accelerator.num_processes}, file)
            os.fsync(file)
        partial.replace(self.checkpoint)

    def resume(self) -> None:
        state = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
        if state["processes"] != self.accelerator.num_processes:
            raise Refusal(f"this run began with {state['processes']} processes; pass that to --processes")
        self.restore(state["weights"])
        self.optimizer.load_state_dict(state["optimizer"])
        self.best, self.course = state["best"], Course(**state["course"])
        report(f"Resuming after step {self.course.step}")

    def take_step(self) -> None:
        job, accelerator, step = self.job, self.accelerator, self.course.step
        epoch, turn = divmod(step, self.steps_per_epoch)
        batches = pair_batches(self.lengths, job.pairs_per_batch, job.seed, epoch)
        pairs = batches[(turn * accelerator.num_processes + accelerator.process_index) % len(batches)]
        chosen = [2 * pair + side for pair in pairs for side in (0, 1)]
        inputs = padded([self.rows[at] for at in chosen], self.model.config.pad_token_id, accelerator.device)

        warm_up = max(1, WARM_UP_SHARE * self.last_step)
        self.optimizer.param_groups[0]["lr"] = job.learning_rate * min((step + 1) / warm_up, 1 - step / self.last_step)
        torch.manual_seed(random.Random(f"{job.seed} {step} {accelerator.process_index}").getrandbits(32))
        self.objective.train()
        loss = self.objective(inputs, self.labels[chosen].to(accelerator.device))
        accelerator.backward(loss)
        nn.utils.clip_grad_norm_(self.weights.values(), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.course.recent_losses.append(accelerator.reduce(loss.detach(), "mean").item())
        self.course.step += 1
        if not math.isfinite(self.course.recent_losses[-1]):
            raise Refusal(f"the loss is no longer a number at step {step + 1}; lower --learning-rate")

    def check(self) -> None:
        """Measures the cross-entropy on the calibration pairs, and keeps the weights if it is the lowest so far."""
        course, accelerator = self.course, self.accelerator
        rows, labels = self.calibration
        share = slice(accelerator.process_index, None, accelerator.num_processes)
        total = cross_entropy(logits_of(self.model, rows[share]), labels[share], reduction="sum")
        loss = accelerator.reduce(total.to(accelerator.device), "sum").item() / len(rows)
        if all(loss < earlier["calibrationLoss"] for earlier in course.history):
            self.best, course.best_step = self.snapshot(), course.step
        training = sum(course.recent_losses) / len(course.recent_losses)
        course.history.append({"step": course.step, "trainingLoss": training, "calibrationLoss": loss})
        course.recent_losses.clear()

    def is_over(self) -> bool:
        in_vain = sum(check["step"] > self.course.best_step for check in self.course.history)
        return self.course.step >= self.last_step or in_vain >= self.job.patience

    def run(self) -> Course:
        """Leaves the model with its best weights."""
        if self.checkpoint.exists():
            self.resume()
        check_every = self.job.check_every or math.ceil(self.steps_per_epoch / CHECKS_PER_EPOCH)
        saved_at = time.monotonic()
        while not self.is_over():
            self.take_step()
            if is_due := self.course.step % check_every == 0 or self.course.step == self.last_step:
                self.check()
            if self.accelerator.is_main_process and (
                is_due or time.monotonic() > saved_at + SECONDS_BETWEEN_CHECKPOINTS
            ):
                self.save()
                saved_at = time.monotonic()
            report("Training", self.course.step, self.last_step)
        self.restore(self.best)
        return self.course
