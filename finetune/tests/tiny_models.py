"""Writes roberta, bert and decoder, each with random weights, into the folder that it is given."""

import sys
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer, Qwen2Config, Qwen2ForCausalLM, Qwen2Tokenizer

REFERENCES = Path(__file__).parents[2] / "test/reference/models"


def save_tiny_models(folder):
    torch.manual_seed(0)
    for name in ("roberta", "bert"):
        # In so narrow a model, the usual small weights would let little of the text reach the first token.
        config = AutoConfig.from_pretrained(REFERENCES / name, num_hidden_layers=5, initializer_range=0.15)
        AutoModel.from_config(config, dtype=torch.float32).save_pretrained(folder / name)
        AutoTokenizer.from_pretrained(REFERENCES / name).save_pretrained(folder / name)
    tokenizer = Qwen2Tokenizer().train_new_from_iterator(
        [["if (n > size) return; copy(a, b);"]], 300, show_progress=False
    )
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    config = Qwen2Config(vocab_size=len(tokenizer), hidden_size=64, intermediate_size=64, num_hidden_layers=2, **heads)
    Qwen2ForCausalLM(config).save_pretrained(folder / "decoder")
    tokenizer.save_pretrained(folder / "decoder")


if __name__ == "__main__":
    save_tiny_models(Path(sys.argv[1]))
