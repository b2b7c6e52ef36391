"""Writes proportion.json: Wilson's interval by statsmodels, at the size that its cluster-robust variance implies."""

import json
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from statsmodels.stats.proportion import proportion_confint

rng = np.random.default_rng(0)
cases = []
for clusters, largest, alikeness in [(30, 1, 0), (25, 3, 0), (25, 3, 3), (8, 12, 2), (60, 5, 1)]:
    chances = 1 / (1 + np.exp(-alikeness * rng.normal(size=clusters)))
    outcomes = [rng.random(rng.integers(1, largest + 1)) < chance for chance in chances]
    flat = np.concatenate(outcomes).astype(float)
    groups = np.repeat(np.arange(clusters), [len(one) for one in outcomes])
    fit = sm.OLS(flat, np.ones(len(flat))).fit(cov_type="cluster", cov_kwds={"groups": groups})
    rate = flat.mean()
    trials = min(len(flat), rate * (1 - rate) / fit.bse[0] ** 2)
    interval = proportion_confint(rate * trials, trials, method="wilson")
    cases.append({"clusters": [one.tolist() for one in outcomes], "interval": interval})
cases.append({"clusters": [[False, False]] * 7, "interval": proportion_confint(0, 7, method="wilson")})
Path(__file__).with_suffix(".json").write_text(json.dumps(cases) + "\n")
