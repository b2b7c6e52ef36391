"""Writes risk.json: risk against coverage by NumPy and a weighted AUROC by scikit-learn, on seeded answers with ties."""

import json
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

rng = np.random.default_rng(0)
doubts = rng.random(40).round(1)
errors = rng.random(40) < doubts
weights = rng.uniform(0.2, 3, 40).round(2)
coverages = np.array([0.03, 0.25, 0.5, 0.8, 1])

_, levels = np.unique(doubts, return_inverse=True)
answered, wrong = (np.r_[0, np.bincount(levels, amounts).cumsum()] for amounts in (weights, weights * errors))
wanted = coverages * weights.sum()
expected = {
    "doubts": doubts.tolist(),
    "errors": errors.tolist(),
    "weights": weights.tolist(),
    "coverages": coverages.tolist(),
    "auroc": roc_auc_score(errors, doubts, sample_weight=weights),
    "risks": (np.interp(wanted, answered, wrong) / wanted).tolist(),
}
Path(__file__).with_suffix(".json").write_text(json.dumps(expected) + "\n")
