"""Writes choices.json: a conditional logit with a normal prior, fitted by SciPy on seeded choices."""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

rng = np.random.default_rng(0)
means, precisions = np.array([0.0, 1.0, 0.0]), np.array([0.5, 2.0, 1.0])
choices = []
for _ in range(20):
    size = rng.integers(2, 6)
    features = rng.normal(size=(size, 3)).round(1)
    scores = features @ [1.5, 0.5, -1.0] + rng.gumbel(size=size)
    right = scores >= np.sort(scores)[-2 if size > 3 else -1]
    choices.append((features, rng.integers(1, 5, size), right, round(rng.uniform(0.3, 2), 1)))


def loss(weights):
    total = precisions @ (weights - means) ** 2 / 2
    for features, counts, right, weight in choices:
        scores = features @ weights + np.log(counts)
        total += weight * (logsumexp(scores) - logsumexp(scores[right]))
    return total


expected = {
    "means": means.tolist(),
    "precisions": precisions.tolist(),
    "choices": [
        {"features": features.tolist(), "counts": counts.tolist(), "right": right.tolist(), "weight": weight}
        for features, counts, right, weight in choices
    ],
    "weights": minimize(loss, means, tol=1e-10).x.tolist(),
}
Path(__file__).with_suffix(".json").write_text(json.dumps(expected) + "\n")
