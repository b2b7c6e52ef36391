"""The model of each recipe, ready to train."""

from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from peft import LoraConfig, get_peft_model, prepare_model_for_kbit_training
from transformers import (
    AutoConfig,
    AutoModelForSequenceClassification,
    AutoTokenizer,
    BitsAndBytesConfig,
    RobertaConfig,
    RobertaTokenizer,
)

from .channel import Refusal
from .job import Job

LORA = {"r": 32, "lora_alpha": 64, "task_type": "SEQ_CLS"}
UNFROZEN_LAYERS = 3
SCRATCH_SHAPE = {"hidden_size": 128, "intermediate_size": 512, "num_hidden_layers": 4, "num_attention_heads": 4}
SCRATCH_VOCABULARY = 2_000


def source_of(job: Job) -> dict[str, Any]:
    return {"pretrained_model_name_or_path": job.model, "revision": job.revision, "trust_remote_code": False}


def labels_of(job: Job) -> dict[str, Any]:
    return {"id2label": dict(enumerate(job.classes)), "label2id": {name: at for at, name in enumerate(job.classes)}}


def config_of(job: Job) -> Any:
    try:
        config = AutoConfig.from_pretrained(**source_of(job))
    except (OSError, ValueError) as error:
        raise Refusal(f"cannot get {job.model} ({str(error).splitlines()[0][:120]}); name another --model") from error
    is_encoder = config.model_type in ("roberta", "bert")
    if is_encoder == (job.recipe == "qlora"):
        wanted = "a decoder" if is_encoder else "a RoBERTa or BERT model"
        raise Refusal(f"the recipe {job.recipe} needs {wanted}, and {job.model} is {config.model_type}")
    config.update({**labels_of(job), "problem_type": "single_label_classification", "use_cache": False})
    return config


def longest_input(config: Any, job: Job) -> int:
    first_position = config.pad_token_id + 1 if config.model_type == "roberta" else 0
    return min(job.max_tokens, int(getattr(config, "max_position_embeddings", job.max_tokens)) - first_position)


def commit_of(job: Job) -> str | None:
    """The hub's cache keeps each commit's files in a folder of that name."""
    if job.model is None or Path(job.model).is_dir():
        return None
    return Path(hf_hub_download(job.model, "config.json", revision=job.revision)).parent.name


def scratch(job: Job) -> tuple[Any, Any]:
    texts = [text for pair in job.train for text, _ in pair]
    tokenizer = RobertaTokenizer().train_new_from_iterator([texts], SCRATCH_VOCABULARY, show_progress=False)
    config = RobertaConfig(
        vocab_size=len(tokenizer),
        max_position_embeddings=job.max_tokens + tokenizer.pad_token_id + 1,
        pad_token_id=tokenizer.pad_token_id,
        **SCRATCH_SHAPE,
        **labels_of(job),
    )
    return AutoModelForSequenceClassification.from_config(config), tokenizer


def encoder(job: Job, config: Any) -> Any:
    """LoRA below, and the last layers whole. LoRA would add nothing to a layer that is trained whole."""
    model = AutoModelForSequenceClassification.from_pretrained(**source_of(job), config=config, dtype=torch.float32)
    layers = [f"encoder.layer.{at}" for at in range(config.num_hidden_layers)]
    frozen = max(1, len(layers) - UNFROZEN_LAYERS)
    below = "|".join(map(str, range(frozen)))
    lora = LoraConfig(
        **LORA,
        lora_dropout=0.1,
        target_modules=rf".*\.layer\.({below})\..*(query|key|value|dense)",
        modules_to_save=[*layers[frozen:], *(["pooler"] if config.model_type == "bert" else [])],
    )
    return get_peft_model(model, lora)


def decoder(job: Job, config: Any, device: torch.device) -> Any:
    is_fast = device.type == "cuda" and torch.cuda.is_bf16_supported()
    nf4 = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_use_double_quant=True,
        bnb_4bit_compute_dtype=torch.bfloat16 if is_fast else torch.float32,
        llm_int8_skip_modules=["score"],
    )
    model = AutoModelForSequenceClassification.from_pretrained(
        **source_of(job), config=config, quantization_config=nf4, device_map={"": device}, dtype=torch.float32
    )
    # On a CPU with AVX-512, the first evaluation would repack the weights for a kernel that has no backward pass.
    for module in model.modules():
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
    model = prepare_model_for_kbit_training(model, activation_checkpointing_kwargs={"use_reentrant": False})
    return get_peft_model(model, LoraConfig(**LORA, lora_dropout=0.05, target_modules="all-linear"))


def model_and_tokenizer(job: Job, device: torch.device) -> tuple[Any, Any]:
    torch.manual_seed(job.seed)
    if job.recipe == "scratch":
        return scratch(job)
    config, tokenizer = config_of(job), AutoTokenizer.from_pretrained(**source_of(job))
    # The head reads the last token that is not this one.
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    config.pad_token_id = tokenizer.pad_token_id
    return decoder(job, config, device) if job.recipe == "qlora" else encoder(job, config), tokenizer
