"""Times one peer on a CSV: speed_peers.py PEER FILE RUNS. Prints the best time and the answer as JSON."""

import json
import sys
import time

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.neighbors import LocalOutlierFactor

PEERS = {
    "read": lambda _: [len(pd.read_csv(path))],
    "kmeans": lambda x: KMeans(16, n_init=4, random_state=0).fit_predict(x),
    "lof": lambda x: -LocalOutlierFactor(20, n_jobs=-1).fit(x).negative_outlier_factor_,
}

peer, path, runs = sys.argv[1:]
table = np.ascontiguousarray(pd.read_csv(path, float_precision="round_trip").to_numpy())
seconds = []
for _ in range(int(runs)):
    started = time.perf_counter()
    answer = PEERS[peer](table)
    seconds.append(time.perf_counter() - started)
print(json.dumps({"seconds": min(seconds), "answer": np.asarray(answer).tolist()}))
