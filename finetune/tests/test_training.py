import re
from dataclasses import replace

import pytest
import torch
from accelerate import Accelerator
from kenscan_finetune.batches import token_ids
from kenscan_finetune.capacity import assert_fits
from kenscan_finetune.channel import Refusal
from kenscan_finetune.predict import logits_of
from kenscan_finetune.recipes import config_of, model_and_tokenizer
from kenscan_finetune.run import work
from kenscan_finetune.train import Trainer
from peft import PeftModel
from transformers import AutoModelForSequenceClassification, AutoTokenizer, Qwen2Config

RECIPES = [("ce", "bert"), ("ce-scl", "roberta"), ("qlora", "decoder"), ("scratch", None)]
CPU = torch.device("cpu")


@pytest.mark.parametrize(("recipe", "model"), RECIPES)
def test_the_loss_falls_and_the_saved_model_gives_the_same_logits(recipe, model, job_of, tmp_path):
    job = job_of(recipe, model)
    result = work(job, tmp_path)
    assert result["history"][-1]["calibrationLoss"] < 0.3
    assert result["history"][-1]["trainingLoss"] < result["history"][0]["trainingLoss"]

    rows = token_ids(AutoTokenizer.from_pretrained(tmp_path / "model"), job.predict, job.instruction, None)
    saved = [AutoModelForSequenceClassification.from_pretrained(tmp_path / "model")]
    if recipe.startswith("ce"):
        base = AutoModelForSequenceClassification.from_pretrained(job.model, dtype=torch.float32)
        saved.append(PeftModel.from_pretrained(base, tmp_path / "model/adapter"))
    for one in saved:
        alone = torch.cat([logits_of(one, [row]) for row in rows])
        torch.testing.assert_close(alone, torch.tensor(result["logits"]), atol=1e-3, rtol=0)


@pytest.mark.parametrize(("recipe", "model"), RECIPES)
def test_two_runs_agree_and_another_seed_differs(recipe, model, job_of, tmp_path):
    def weights(name, seed):
        (tmp_path / name).mkdir()
        work(job_of(recipe, model, seed=seed, max_steps=3), tmp_path / name)
        return (tmp_path / name / "model/model.safetensors").read_bytes()

    assert weights("a", 1) == weights("b", 1) != weights("c", 2)


@pytest.mark.parametrize(
    ("recipe", "intended"),
    [
        ("ce", r"layer\.[01]\..*(query|key|value|dense)\.lora_|(layer\.[234]|classifier)\.modules_to_save"),
        ("qlora", r"_proj\.lora_|score\.modules_to_save"),
    ],
)
def test_only_the_intended_weights_change(recipe, intended, job_of, tmp_path):
    job = job_of(recipe, "roberta" if recipe == "ce" else "decoder", max_steps=3)
    model, tokenizer = model_and_tokenizer(job, CPU)
    before = {name: weight.data.clone() for name, weight in model.named_parameters()}
    Trainer(model, tokenizer, job, Accelerator(cpu=True), tmp_path / "checkpoint.pt").run()
    changed = {name for name, weight in model.named_parameters() if not torch.equal(weight.data, before[name])}
    # Attention's key bias has no gradient.
    assert {
        name for name in changed ^ set(filter(re.compile(intended).search, before)) if "key.bias" not in name
    } == set()
    if recipe == "qlora":
        assert model.get_base_model().model.layers[0].mlp.up_proj.weight.quant_state.quant_type == "nf4"


def test_it_stops_early_and_keeps_the_best_weights(job_of, tmp_path):
    job = job_of("scratch", check_every=2, patience=2)
    contrary = [[(text, 1 - label) for text, label in pair] for pair in job.calibration]
    result = work(replace(job, calibration=contrary, predict=[text for pair in contrary for text, _ in pair]), tmp_path)
    assert result["history"][-1]["step"] == result["bestStep"] + 4 < job.max_steps
    kept = torch.nn.functional.cross_entropy(torch.tensor(result["logits"]), torch.tensor([0, 1] * len(contrary)))
    assert kept.item() == pytest.approx(min(check["calibrationLoss"] for check in result["history"]), abs=1e-5)


def test_a_model_that_is_too_large_is_refused_from_its_configuration(job_of, tmp_path):
    shape = {"hidden_size": 3584, "intermediate_size": 18944, "num_hidden_layers": 28, "num_attention_heads": 28}
    Qwen2Config(**shape, num_key_value_heads=4).save_pretrained(tmp_path)
    job = replace(job_of("qlora"), model=str(tmp_path))
    with pytest.raises(Refusal, match=r"needs about 2\d\.\d GiB of memory, and this machine has 8\.0"):
        assert_fits(config_of(job), job, 1)
    assert_fits(config_of(job), replace(job, memory=2**36), 1)
