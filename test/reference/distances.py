import numpy as np
from scipy.spatial.distance import pdist
from scipy.stats import zscore
from sklearn.preprocessing import minmax_scale, robust_scale

from common import groups, save

x, _ = groups(1, 12, 5)
weights = np.array([1, 2, 0.5, 1, 3])
ticks = np.random.default_rng(2).random((12, 7)) < 0.35
ticks[:2] = False


def case(distance, metric, points=x, scale="none", weighted=False, **parameters):
    options = {"p": parameters["q"]} if parameters else {}
    if weighted:
        options["w"] = weights
    expected = pdist(points, metric, **options)
    return {"distance": distance, "scale": scale, "weighted": weighted, "parameters": parameters, "expected": expected}


names = {"euclidean": "euclidean", "manhattan": "cityblock", "cosine": "cosine", "correlation": "correlation"}
centred = x - x.mean(0)
save(
    "distances",
    points=x,
    weights=weights,
    cases=[
        *(case(ours, theirs, weighted=weighted) for ours, theirs in names.items() for weighted in (False, True)),
        *(case("minkowski", "minkowski", weighted=w, q=q) for q in (0.5, 1, 2.5, 3) for w in (False, True)),
        case("chebyshev", "chebyshev"),
        case("mahalanobis", "mahalanobis"),
        case("mahalanobis", "mahalanobis", scale="zscore"),
        case("euclidean", "euclidean", zscore(x), "zscore"),
        case("manhattan", "cityblock", centred / np.abs(centred).mean(0), "mad"),
        case("cosine", "cosine", minmax_scale(x), "minmax"),
        case("cosine", "cosine", robust_scale(x), "robust"),
    ],
    byRow=pdist(zscore(x, axis=1)),
    mostVariable=pdist(x[:, np.sort(np.argsort(-x.var(0))[:2])]),
    ticks=ticks.astype(int),
    jaccard=pdist(ticks, "jaccard"),
    matching=pdist(ticks, "hamming"),
)
