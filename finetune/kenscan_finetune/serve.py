"""Answers each line of texts on standard input with their logits."""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from .batches import token_ids
from .channel import send
from .predict import logits_of


def serve(folder: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    placement = {"device_map": "auto"} if torch.cuda.is_available() else {"dtype": torch.float32}
    model = AutoModelForSequenceClassification.from_pretrained(
        folder, use_safetensors=True, trust_remote_code=False, **placement
    )
    for line in sys.stdin.buffer:
        request = json.loads(line)
        send(result=logits_of(model, token_ids(tokenizer, request["texts"], request["instruction"], None)).tolist())
