"""Writes audit.json: what SciPy, scikit-learn and NumPy give for the audit's statistics on seeded inputs."""

import json
from pathlib import Path

import numpy as np
from scipy import stats
from scipy.spatial.distance import seuclidean
from sklearn.linear_model import Ridge
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score, roc_curve

rng = np.random.default_rng(0)


def contrast():
    first, second = rng.normal(0.5, 1, 30).round(1), rng.normal(0, 3, 45).round(1)
    test = stats.ttest_ind(first, second, equal_var=False)
    return {
        "first": first.tolist(),
        "second": second.tolist(),
        "t": test.statistic,
        "p": test.pvalue,
        "interval": list(test.confidence_interval()),
        "spearman": stats.spearmanr(first, second[:30]).statistic,
    }


def rates():
    """The sides of a pair mostly get one verdict, so resampling sides would give a far wider interval."""
    on_flaws = rng.random(200) < 0.6
    on_fixes = on_flaws ^ (rng.random(200) < np.where(on_flaws, 0.3, 0.1))
    truth, predicted = np.repeat([True, False], 200), np.r_[on_flaws, on_fixes]
    by_pair = (on_flaws.astype(float) + ~on_fixes) / 2
    return {
        "verdicts": np.c_[on_flaws, on_fixes].astype(int).tolist(),
        "rates": {
            "accuracy": accuracy_score(truth, predicted),
            "f1": f1_score(truth, predicted),
            "patchFpr": 1 - recall_score(truth, predicted, pos_label=False),
            "fnr": 1 - recall_score(truth, predicted),
            "pairExact": np.mean(on_flaws & ~on_fixes),
            "pairReversed": np.mean(~on_flaws & on_fixes),
        },
        "interval": list(stats.bootstrap([by_pair], np.mean, method="percentile", rng=rng).confidence_interval),
    }


def models():
    rows, targets, queries = rng.normal(2, [1, 5, 0.1], (40, 3)), rng.random(40), rng.normal(2, 1, (5, 3))
    centre, scale = rows.mean(0), rows.std(0, ddof=1)
    classes = [rows[:20], rows[20:]]
    return {
        "rows": rows.tolist(),
        "targets": targets.tolist(),
        "queries": queries.tolist(),
        "ridge": Ridge(3).fit((rows - centre) / scale, targets).predict((queries - centre) / scale).tolist(),
        "mahalanobis": [min(seuclidean(q, c.mean(0), c.var(0) + 1e-5) for c in classes) for q in queries],
    }


def clustered():
    """Two methods on 14 clusters. Each cluster favours one of them, so a test of single items would be too sure."""
    clusters = [rng.random((size, 2)) < rng.beta([2, 1], [1, 1]) for size in rng.integers(2, 20, 14)]
    first, second = np.array([cluster.sum(0) for cluster in clusters]).T
    sizes = np.array([len(cluster) for cluster in clusters])
    swaps = stats.permutation_test(
        (first, second), lambda a, b: np.sum(a - b), permutation_type="samples", n_resamples=np.inf
    )
    drawn = stats.bootstrap(
        (first - second, sizes), lambda d, n: d.sum() / n.sum(), paired=True, method="percentile", rng=rng
    )
    items = np.concatenate(clusters)
    wins, losses = np.sum(items[:, 0] > items[:, 1]), np.sum(items[:, 0] < items[:, 1])
    p_values = np.array([0.04, 0.001, 0.6, 0.011, 0.012, 0.7])
    steps = np.maximum.accumulate(np.sort(p_values) * np.arange(len(p_values), 0, -1))
    return {
        "clusters": [cluster.astype(int).tolist() for cluster in clusters],
        "difference": (first - second).sum() / sizes.sum(),
        "interval": list(drawn.confidence_interval),
        "p": swaps.pvalue,
        "detectable": (stats.norm.ppf([0.975, 0.8]).sum() * swaps.null_distribution.std() + 1) / sizes.sum(),
        "mcNemar": stats.binomtest(wins, wins + losses).pvalue,
        "pValues": p_values.tolist(),
        "holm": steps.clip(max=1)[p_values.argsort().argsort()].tolist(),
    }


def scored():
    """300 pairs in 100 fixes. A fix's functions score alike and lie at like distances, and near ones are easier."""
    fix = np.sort(np.r_[np.arange(100), rng.integers(0, 100, 200)])
    distance = (rng.random(100)[fix] * 0.9 + rng.random(300) * 0.05).round(3)
    shift = (rng.normal(0.3, 0.1, 100)[fix] - 0.3 * distance)[:, None] * [1, -1]
    scores = (0.5 + shift + rng.normal(0, 0.1, (300, 2))).clip(0, 1).round(2)
    calibration = (rng.random(50) * 0.8).round(3)
    edges = np.quantile(calibration, np.arange(1, 10) / 10)

    def figures(rows):
        truth, score = np.tile([True, False], len(rows)), scores[rows].ravel()
        fpr, tpr, _ = roc_curve(truth, score, drop_intermediate=False)
        kept = np.repeat(distance[rows] <= edges[5], 2)
        accuracy = accuracy_score(truth, score > 0.5)
        return {
            "accuracy": accuracy,
            "precision": precision_score(truth, score > 0.5, sample_weight=np.where(truth, 0.03, 0.97)),
            "recall": tpr[fpr <= 0.05][-1],
            "vdScore": 1 - tpr[fpr <= 0.005][-1],
            "coverage": kept.mean(),
            "keptAccuracy": accuracy_score(truth[kept], score[kept] > 0.5),
            "abstainedAccuracy": accuracy_score(truth[~kept], score[~kept] > 0.5),
            "gain": accuracy_score(truth[kept], score[kept] > 0.5) - accuracy,
        }

    def of_fixes(drawn):
        return list(figures(np.concatenate([np.flatnonzero(fix == one) for one in drawn])).values())

    whole = figures(np.arange(300))
    drawn = stats.bootstrap([np.arange(100)], of_fixes, n_resamples=2000, method="percentile", rng=rng)
    return {
        "pairs": np.c_[fix, distance, scores].tolist(),
        "calibration": calibration.tolist(),
        "figures": whole,
        "intervals": dict(zip(whole, np.transpose(drawn.confidence_interval).tolist(), strict=True)),
    }


def binomial():
    cases = [(0, 40), (3, 40), (19, 40), (40, 40), (75, 210)]
    return [
        {
            "successes": k,
            "trials": n,
            "tail": stats.binomtest(k, n, 0.25, alternative="greater").pvalue,
            "upper": stats.binomtest(k, n).proportion_ci().high,
        }
        for k, n in cases
    ]


expected = {part.__name__: part() for part in (contrast, rates, models, clustered, scored, binomial)}
Path(__file__).with_suffix(".json").write_text(json.dumps(expected) + "\n")
