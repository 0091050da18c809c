"""clustering_quality.py told|untold FILE...: what a careful notebook gets with scikit-learn, as a JSON list."""

import json
import sys

import numpy as np
import pandas as pd
from sklearn.cluster import HDBSCAN, KMeans
from sklearn.metrics import adjusted_rand_score, pairwise_distances, silhouette_score
from sklearn.mixture import GaussianMixture


def encode(table):
    """Standardised numbers and indicators, balanced so that neither kind drowns the other."""
    table = table.loc[:, [column.nunique() > 1 and (column.dtype.kind in "if" or column.nunique() < 0.9 * len(table)) for _, column in table.items()]]
    numbers = table.loc[:, [column.dtype.kind in "if" and column.nunique() > 2 for _, column in table.items()]]
    rest = table.drop(columns=numbers.columns).astype(str).fillna("")
    numbers = numbers.fillna(numbers.median())
    parts = [(numbers - numbers.mean()) / numbers.std(ddof=0) / np.sqrt(2), *([pd.get_dummies(rest)] if rest.size else [])]
    return pd.concat(parts, axis=1).to_numpy(float)


def score(path, told):
    table = pd.read_csv(path)
    truth = table.pop("class")
    x = encode(table)
    counts = [truth.nunique()] if told else range(2, 11)
    distances = pairwise_distances(x)
    partitions = [KMeans(k, n_init=10, random_state=0).fit_predict(x) for k in counts]
    mixtures = [GaussianMixture(k, random_state=0).fit(x) for k in counts]
    answers = {
        "sklearn k-means": max(partitions, key=lambda labels: silhouette_score(distances, labels, metric="precomputed")),
        "sklearn mixture": min(mixtures, key=lambda mixture: mixture.bic(x)).predict(x),
        "sklearn HDBSCAN": HDBSCAN(copy=True).fit_predict(x),
    }
    return {name: adjusted_rand_score(truth, labels) for name, labels in answers.items()}


print(json.dumps([score(path, sys.argv[1] == "told") for path in sys.argv[2:]]))
