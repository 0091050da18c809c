"""outlier_quality.py FILE...: scikit-learn's outlier scores on standardised columns, as a JSON list."""

import json
import sys

import pandas as pd
from sklearn.ensemble import IsolationForest
from sklearn.neighbors import LocalOutlierFactor, NearestNeighbors
from sklearn.preprocessing import scale


def score(path, seed):
    table = pd.get_dummies(pd.read_csv(path).drop(columns="class"), dtype=float)
    x = scale(table.fillna(table.median()))
    answers = {
        "sklearn forest": -IsolationForest(random_state=seed).fit(x).score_samples(x),
        "sklearn LOF": -LocalOutlierFactor(20).fit(x).negative_outlier_factor_,
        "sklearn 5th neighbour": NearestNeighbors(n_neighbors=5).fit(x).kneighbors()[0][:, -1],
    }
    return {name: scores.tolist() for name, scores in answers.items()}


print(json.dumps([score(path, seed) for seed, path in enumerate(sys.argv[1:])]))
