"""Writes maths.json: what NumPy, SciPy and scikit-learn give on seeded inputs."""

import json
from pathlib import Path

import numpy as np
from scipy import stats
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.preprocessing import normalize

rng = np.random.default_rng(0)


def sets_of(matrix):
    return [np.flatnonzero(row).tolist() for row in matrix]


def statistics():
    first, second = rng.normal(0.4, 1, 40).round(1), rng.normal(0, 2, 55).round(1)
    shares = [0, 0.1, 0.35, 0.9, 1]
    counts = [(0, 20), (19, 20), (20, 20), (150, 152), (3, 900)]
    return {
        "first": first.tolist(),
        "second": second.tolist(),
        "shares": shares,
        "quantiles": np.quantile(first, shares).tolist(),
        "auroc": roc_auc_score([1] * 40 + [0] * 55, np.r_[first, second]),
        "wilson": [[*count, *stats.binomtest(*count).proportion_ci(0.9, "wilson")] for count in counts],
    }


def logistic():
    present = rng.random((120, 15)) < 0.3
    labels = present @ rng.normal(size=15) + rng.normal(size=120) > 0
    costs = rng.uniform(0.5, 3, 120).round(2)
    model = LogisticRegression(tol=1e-10, max_iter=10_000).fit(normalize(present * 1.0), labels, costs)
    weights = np.r_[model.coef_[0], model.intercept_]
    return {"rows": sets_of(present), "labels": labels.tolist(), "costs": costs.tolist(), "weights": weights.tolist()}


def measures(references, queries, labels):
    cosines = cosine_similarity(queries, references)
    top = -np.sort(-cosines)
    vulnerable, patched = (-np.sort(-cosines[:, labels == label])[:, :10] for label in (1, -1))
    centroids = [normalize(references)[labels == label].mean(0) for label in (1, -1)]
    labelled = labels != 0
    neighbours = labels[labelled][np.argsort(-cosines[:, labelled], kind="stable")[:, :10]]
    return {
        "labels": labels.tolist(),
        "distances": {k: (1 - top[:, :k].mean(1)).tolist() for k in (1, 3, 10)},
        "centroidMargin": (cosine_similarity(queries, centroids) @ [1, -1]).tolist(),
        "nearestMargin": (vulnerable[:, 0] - patched[:, 0]).tolist(),
        "vulnerableShare": (neighbours == 1).mean(1).tolist(),
        "classMargin": (vulnerable.mean(1) - patched.mean(1)).tolist(),
        "distanceRatio": ((1 - vulnerable.mean(1)) / (1 - patched.mean(1))).tolist(),
    }


def dense():
    vectors = (rng.normal(size=(66, 6)) @ rng.normal(size=(6, 6)) + 3).round(3)
    references, queries = vectors[:60], vectors[60:]
    values, axes = np.linalg.eigh(np.cov(references.T))
    white = (vectors - references.mean(0)) @ (axes / np.sqrt(values + 1e-5))
    return {
        "references": references.tolist(),
        "queries": queries.tolist(),
        **measures(white[:60], white[60:], rng.choice([1, -1, 0], 60)),
    }


def sparse():
    present = rng.random((66, 80)) < np.linspace(0.01, 0.5, 80)
    weighted = TfidfTransformer().fit(present[:60]).transform(present).toarray()
    return {
        "references": sets_of(present[:60]),
        "queries": sets_of(present[60:]),
        **measures(weighted[:60], weighted[60:], rng.choice([1, -1, 0], 60)),
    }


expected = {part.__name__: part() for part in (statistics, logistic, dense, sparse)}
Path(__file__).with_suffix(".json").write_text(json.dumps(expected) + "\n")
