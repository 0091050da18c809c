import json
import sys
import time

import numpy as np
import pandas as pd


def read_array(path):
    return np.ascontiguousarray(pd.read_csv(path).to_numpy())


def time_peer(peers, load=read_array):
    """Given KEY FILE LIMIT... as arguments, prints that peer's best time on the table, and its answer, as JSON.

    It runs once, and again for each limit that its best time is within.
    """
    key, path, *limits = sys.argv[1:]
    table = load(path)
    best = np.inf
    for limit in [np.inf, *map(float, limits)]:
        if best > limit:
            break
        started = time.perf_counter()
        answer = peers[key](table)
        best = min(best, time.perf_counter() - started)
    print(json.dumps({"seconds": best, "answer": np.asarray(answer).tolist()}))
