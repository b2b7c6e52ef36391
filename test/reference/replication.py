"""Writes replication.json: the figures of bench/replication/figures.js by scikit-learn and SciPy, on seeded answers."""

import json
from pathlib import Path

import numpy as np
from scipy.stats import bootstrap
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, balanced_accuracy_score, roc_auc_score
from sklearn.utils.class_weight import compute_sample_weight

SIZE, GROUPS, FOLDS = 300, 50, 5

rng = np.random.default_rng(0)
groups = rng.integers(GROUPS, size=SIZE)
flaws = rng.random(SIZE) < 0.3
distances = (rng.random(GROUPS)[groups] / 2 + rng.random(SIZE) / 2).round(3)
margins = rng.exponential(size=SIZE).round(3)
errors = rng.random(SIZE) < 1 / (1 + np.exp(2 + margins - 4 * distances))
weights = rng.uniform(0.2, 3, SIZE).round(2)
raw_errors = rng.random(SIZE) < distances / 2
raw_weights = rng.uniform(0.2, 3, SIZE).round(2)

zones = np.searchsorted(np.quantile(distances, [0.3, 0.6]), distances)
everything = np.arange(SIZE)


def balanced(rows):
    totals = np.bincount(flaws[rows], weights[rows])
    return weights[rows] * compute_sample_weight(dict(enumerate(1 / totals)), flaws[rows].astype(int))


def accuracy(rows):
    return balanced_accuracy_score(flaws[rows], flaws[rows] ^ errors[rows], sample_weight=weights[rows])


def ranking(doubts, rows=everything):
    return roc_auc_score(errors[rows], doubts[rows], sample_weight=balanced(rows))


def ranking_within(rows):
    return roc_auc_score(errors[rows], distances[rows], sample_weight=weights[rows])


def raw_accuracy(rows):
    return accuracy_score(flaws[rows], flaws[rows] ^ raw_errors[rows], sample_weight=raw_weights[rows])


def distance_among(drawn):
    return ranking(distances, np.concatenate([np.flatnonzero(groups == group) for group in drawn]))


features = np.c_[np.ones(SIZE), margins, distances]
joined = np.empty(SIZE)
for fold in range(FOLDS):
    unseen = groups % FOLDS == fold
    model = LogisticRegression(C=100, fit_intercept=False, tol=1e-10, max_iter=1000)
    model.fit(features[~unseen], errors[~unseen], sample_weight=balanced(~unseen) * (~unseen).sum() / 2)
    joined[unseen] = model.decision_function(features[unseen])

columns = {
    "fold": groups % FOLDS,
    "groupInFold": groups // FOLDS,
    "isFlaw": flaws,
    "isError": errors,
    "margin": margins,
    "distance": distances,
    "weight": weights,
    "rawIsError": raw_errors,
    "rawWeight": raw_weights,
}
resampled = bootstrap((np.unique(groups),), distance_among, n_resamples=2000, method="percentile", rng=rng)
expected = {
    "columns": {name: values.tolist() for name, values in columns.items()},
    "values": {
        "accuracy": accuracy(everything),
        "familiar": accuracy(zones == 0),
        "boundary": accuracy(zones == 1),
        "unfamiliar": accuracy(zones == 2),
        "drop": accuracy(zones == 0) - accuracy(zones == 2),
        "distance": ranking(distances),
        "confidence": ranking(-margins),
        "both": ranking(joined),
        "gain": ranking(joined) - ranking(-margins),
        "amongFlaws": ranking_within(flaws),
        "amongOthers": ranking_within(~flaws),
        "rawDistance": roc_auc_score(raw_errors, distances, sample_weight=raw_weights),
        "rawFamiliar": raw_accuracy(zones == 0),
        "rawUnfamiliar": raw_accuracy(zones == 2),
    },
    "intervalOfDistance": list(resampled.confidence_interval),
}
Path(__file__).with_suffix(".json").write_text(json.dumps(expected) + "\n")
