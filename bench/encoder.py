"""Times the PyTorch side of bench/encoder-speed.js: first-token vectors at layer 3, for the texts in a JSON file."""

import json
import sys
import time

import torch
from transformers import AutoModel, AutoTokenizer

BATCH = 8  # The paper's batch size.
LAYER = 3


def main() -> None:
    model_name, texts_path, recipe = sys.argv[1:]
    with open(texts_path, encoding="utf-8") as file:
        texts = json.load(file)
    tokenizer = AutoTokenizer.from_pretrained(model_name)
    cut = {} if recipe == "paper" else {"num_hidden_layers": LAYER}
    model = AutoModel.from_pretrained(model_name, add_pooling_layer=False, **cut).eval()
    if recipe == "sorted":
        texts.sort(key=len)

    def embed(batch: list[str]) -> torch.Tensor:
        inputs = tokenizer(batch, padding="longest", truncation=True, max_length=512, return_tensors="pt")
        return model(**inputs, output_hidden_states=True).hidden_states[LAYER][:, 0]

    with torch.inference_mode():
        embed(["int warm_up;"])
        start = time.perf_counter()
        for at in range(0, len(texts), BATCH):
            embed(texts[at : at + BATCH])
        print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
