import pandas as pd

from timing import time_peer


def read(path, **options):
    table = pd.read_csv(path, **options)
    return [len(table), table["x5"].sum()]


time_peer({"numbers": read, "mixed": lambda path: read(path, parse_dates=["x2"])}, load=str)
