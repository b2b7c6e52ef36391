"""Fits one learner to each representation that encoder.js wrote, with whole families held out."""

import json
import sys
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.preprocessing import normalize

folder = Path(sys.argv[1])
sample = json.loads((folder / "sample.json").read_text())
rows, base_rate = sample["rows"], sample["baseRate"]
roles = np.array([row["role"] for row in rows])
families = np.array([row["family"] for row in rows])
has_role = roles != "neither"
weights = np.where(has_role, base_rate / has_role.mean(), (1 - base_rate) / (1 - has_role.mean()))


def one_hot(sets):
    matrix = DictVectorizer().fit_transform([dict.fromkeys(map(str, items), 1) for items in sets])
    return normalize(matrix[:, np.flatnonzero(matrix.sum(0) > 2)])


def average_precision(features, cost):
    """A guess counts only if its class is right."""
    learner = LogisticRegression(C=cost, tol=3e-4, max_iter=300)
    chances = cross_val_predict(learner, features, roles, groups=families, cv=GroupKFold(4), method="predict_proba")
    names = np.unique(roles)
    chances[:, names == "neither"] = 0
    is_right = names[chances.argmax(1)] == roles
    ceiling = is_right.sum() / has_role.sum()
    return ceiling * average_precision_score(is_right, chances.max(1), sample_weight=weights)


words = one_hot(row["features"] for row in rows)
vectors = normalize(np.fromfile(folder / "vectors.f32", np.float32).reshape(len(rows), -1))
# A sentence hardly shows the argument's position, so the encoder gets that beside it.
encoder = np.hstack([vectors, 0.3 * one_hot([row["argument"]] for row in rows).toarray()])
representations = {
    "words": words,
    "words without clues": one_hot(row["withoutClues"] for row in rows),
    "encoder": encoder,
    "both": sparse.hstack([words, encoder]).tocsr(),
}
for name, features in representations.items():
    best = max(average_precision(features, cost) for cost in (5, 30))
    print(f"{name}: average precision {best:.3f}")
