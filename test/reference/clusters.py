"""Writes clusters.json: scikit-learn's TF-IDF and mini-batch k-means on seeded counts."""

import json
from pathlib import Path

import numpy as np
from sklearn.cluster import MiniBatchKMeans
from sklearn.feature_extraction.text import TfidfTransformer

rng = np.random.default_rng(0)
counts = rng.poisson(rng.gamma(0.5, 2, (6, 30))[rng.integers(0, 6, 120)] * 0.4 + 0.15)
points = TfidfTransformer().fit_transform(counts).toarray()
model = MiniBatchKMeans(8, init=points[:8], n_init=1, reassignment_ratio=0)
for batch in np.split(points, 4):
    model.partial_fit(batch)

results = {"counts": counts.tolist(), "firstRows": points[:5].tolist(), "labels": model.predict(points).tolist()}
Path(__file__).with_name("clusters.json").write_text(json.dumps(results, separators=(",", ":")) + "\n")
