"""The adapter, and a whole model that needs no PEFT."""

import shutil
from pathlib import Path
from typing import Any

import torch
from peft.tuners.lora import LoraLayer
from peft.utils.integrations import dequantize_module_weight
from transformers import AutoModelForSequenceClassification

from .job import Job
from .recipes import config_of, source_of


def merged_decoder(tuned: Any, job: Job) -> Any:
    """The adapter was fitted to the rounded weights, so it is added to those, and not to the originals."""
    config = config_of(job)
    config.pad_token_id = tuned.config.pad_token_id
    plain = AutoModelForSequenceClassification.from_pretrained(**source_of(job), config=config, dtype="auto")
    with torch.no_grad():
        for name, module in tuned.get_base_model().named_modules():
            if isinstance(module, LoraLayer):
                rounded = dequantize_module_weight(module.get_base_layer())
                plain.get_submodule(name).weight.copy_(rounded.float() + module.get_delta_weight("default"))
        plain.score.weight.copy_(tuned.score.modules_to_save["default"].weight)
    return plain


def export(model: Any, tokenizer: Any, job: Job, folder: Path) -> Any:
    """Returns the model to predict with."""
    tokenizer.backend_tokenizer.no_truncation()
    tokenizer.model_max_length = job.max_tokens
    tokenizer.save_pretrained(folder)
    if job.recipe != "scratch":
        model.peft_config["default"].revision = job.revision
        model.save_pretrained(folder / "adapter", save_embedding_layers=False)
        # PEFT's template of a card. The real one is in the folder above.
        (folder / "adapter/README.md").unlink(missing_ok=True)
    if job.recipe in ("ce", "ce-scl"):
        model = model.merge_and_unload()
    (merged_decoder(model, job) if job.recipe == "qlora" else model).save_pretrained(folder, max_shard_size="1000GB")
    # safetensors makes its files private, whatever the umask.
    for weights in folder.rglob("*.safetensors"):
        shutil.copymode(folder / "config.json", weights)
    return model
