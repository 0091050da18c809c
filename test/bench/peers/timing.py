import json
import sys
import time

import numpy as np
import pandas as pd


def time_peer(peers):
    """Given KEY FILE RUNS as arguments, prints that peer's best time on the table, and its answer, as JSON."""
    key, path, runs = sys.argv[1:]
    table = np.ascontiguousarray(pd.read_csv(path, float_precision="round_trip").to_numpy())
    seconds = []
    for _ in range(int(runs)):
        started = time.perf_counter()
        answer = peers[key](table)
        seconds.append(time.perf_counter() - started)
    print(json.dumps({"seconds": min(seconds), "answer": np.asarray(answer).tolist()}))
