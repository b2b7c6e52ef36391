"""Writes tiny seeded checkpoints to models/, and to encoder.json what Hugging Face transformers makes of some texts."""

import json
from pathlib import Path

import torch
from tokenizers import BertWordPieceTokenizer, ByteLevelBPETokenizer
from transformers import AutoModel, AutoTokenizer, BertConfig, BertModel, RobertaConfig, RobertaForMaskedLM

HERE = Path(__file__).parent
REAL = {"id": "FacebookAI/roberta-base", "revision": "e2da8e2f811d1448a5b465c236feacd80ffbac7b"}
EXAMPLES = [path.read_text() for path in sorted((HERE / "../../examples").glob("*.c*"))]
TEXTS = [
    *EXAMPLES,
    "",
    'puts("naïve café, Straße, 文字化け, \U0001f980, e\u0301");\u00a0\u2003x = 1;',
    'if (a <s> b) strip("</s> <pad>  <mask> <unk> [CLS] [SEP] [MASK] [PAD]");',
    "it's = 'd' + 's';  \t\r\n\n  WE'LL   \n",
    "int table[] = {" + ", ".join(hex(n * 2654435761 % 2**32) for n in range(120)) + "};",
    "a" * 300 + " " + "=" * 200,
]
SHAPE = {"hidden_size": 16, "num_attention_heads": 2, "num_hidden_layers": 4, "intermediate_size": 32}


def save(name, model, vocabulary):
    folder = HERE / "models" / name
    # Biases start at zero and scales at one, which would hide a graph that forgot them.
    for parameter in model.parameters():
        parameter.data += torch.randn_like(parameter) * 0.2
    model.save_pretrained(folder)
    vocabulary.save_model(str(folder))
    return folder


def tiny_roberta():
    vocabulary = ByteLevelBPETokenizer()
    vocabulary.train_from_iterator(EXAMPLES, 400, special_tokens=["<s>", "<pad>", "</s>", "<unk>", "<mask>"])
    config = RobertaConfig(vocab_size=400, max_position_embeddings=130, type_vocab_size=1, layer_norm_eps=1e-5, **SHAPE)
    return save("roberta", RobertaForMaskedLM(config), vocabulary)


def tiny_bert():
    vocabulary = BertWordPieceTokenizer()
    vocabulary.train_from_iterator(EXAMPLES, 200)
    return save("bert", BertModel(BertConfig(vocab_size=200, max_position_embeddings=128, **SHAPE)).half(), vocabulary)


def expected(source, limit, step, **options):
    """Token ids, and every `step`th dimension of the first token's and the mean vector at each layer."""
    tokenizer = AutoTokenizer.from_pretrained(source, **options)
    model = AutoModel.from_pretrained(source, dtype=torch.float32, **options).eval()
    rows = []
    for text in TEXTS:
        with torch.inference_mode():
            inputs = tokenizer(text, truncation=True, max_length=limit, return_tensors="pt")
            states = torch.cat(model(**inputs, output_hidden_states=True).hidden_states)[:, :, ::step].double()
        pooled = {"first": states[:, 0], "mean": states.mean(1)}
        rows.append({"ids": tokenizer(text).input_ids, **{k: v.round(decimals=5).tolist() for k, v in pooled.items()}})
    return {"step": step, "rows": rows}


torch.manual_seed(0)
results = {
    "texts": TEXTS,
    "roberta": expected(tiny_roberta(), 128, 1),
    "bert": expected(tiny_bert(), 128, 1),
    "real": {**REAL, **expected(REAL["id"], 512, 28, revision=REAL["revision"])},
}
(HERE / "encoder.json").write_text(json.dumps(results, separators=(",", ":")) + "\n")
