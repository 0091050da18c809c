"""Needs Rscript with the cluster package too."""

import subprocess

import numpy as np
from kmodes.kmodes import KModes
from kmodes.kprototypes import KPrototypes

from common import groups, save

random = np.random.default_rng(3)
numbers, labels = groups(7, 240, 3, count=4)
# Columns of two, three and five levels, each of which follows the groups in three rows of five.
codes = np.column_stack(
    [
        np.where(random.random(240) < 0.6, random.integers(levels, size=4)[labels], random.integers(levels, size=240))
        for levels in (2, 2, 3, 3, 5, 5, 5, 5)
    ]
)


def prototypes(k, gamma):
    model = KPrototypes(k, gamma=gamma, n_init=10, init="Huang", random_state=0)
    model.fit(np.column_stack([numbers, codes]), categorical=list(range(3, 11)))
    return {"k": k, "gamma": gamma, "cost": model.cost_}


def modes(k):
    return {"k": k, "cost": KModes(k, n_init=10, init="Huang", random_state=0).fit(codes).cost_}


points, _ = groups(9, 1500, 3, count=6)


def clara(k, metric):
    """The least total distance that R reaches with ten times its default number of samples."""
    script = f"""x <- read.csv(file("stdin"), header = FALSE)
        found <- cluster::clara(x, {k}, metric = "{metric}", samples = 50, pamLike = TRUE)
        cat(format(nrow(x) * found$objective, digits = 17))"""
    csv = "\n".join(",".join(map(str, point)) for point in points)
    run = subprocess.run(["Rscript", "-e", script], input=csv, text=True, capture_output=True, check=True)
    return {"k": k, "distance": metric, "cost": float(run.stdout)}


save(
    "partition",
    numbers=numbers,
    codes=codes,
    prototypes=[prototypes(k, gamma) for k, gamma in ((1, 2), (2, 0.5), (4, 2), (4, 30), (6, 8))],
    modes=[modes(k) for k in (1, 2, 4, 6)],
    points=points,
    clara=[clara(k, metric) for metric in ("euclidean", "manhattan") for k in (2, 6, 15)],
)
