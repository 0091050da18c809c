"""Needs Rscript with the cluster package too."""

import subprocess

import kmedoids
from scipy.spatial.distance import cdist

from common import groups, save

points, _ = groups(5, 300, 4, count=6)
csv = "\n".join(",".join(map(str, point)) for point in points)


def r_cost(k, metric):
    script = f"""x <- read.csv(file("stdin"), header = FALSE)
        cat(format(nrow(x) * cluster::pam(x, {k}, metric = "{metric}")$objective[["swap"]], digits = 17))"""
    return float(subprocess.run(["Rscript", "-e", script], input=csv, text=True, capture_output=True, check=True).stdout)


save(
    "pam",
    points=points,
    cases=[
        {
            "distance": distance,
            "k": k,
            "kmedoids": kmedoids.fasterpam(cdist(points, points, metric), k, random_state=0, n_cpu=1).loss,
            "r": r_cost(k, distance),
        }
        for distance, metric in (("euclidean", "euclidean"), ("manhattan", "cityblock"))
        for k in (1, 2, 3, 6, 10, 20)
    ],
)
