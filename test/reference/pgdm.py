import numpy as np
from scipy.optimize import minimize

from common import groups, save

x, labels = groups(7, 60, 3)
first, second = np.arange(0, 60, 2), np.arange(1, 60, 2)
gaps = x[first] - x[second]
same, different = gaps[labels[first] == labels[second]], gaps[labels[first] != labels[second]]


def spread(transform):
    """What both forms maximise: the mean length of "different" gaps, over the root mean square of "same" ones."""
    return np.linalg.norm(different @ transform, axis=1).mean() / np.sqrt(((same @ transform) ** 2).sum(1).mean())


save(
    "pgdm",
    points=x,
    labels=labels,
    diagonal=-minimize(lambda entries: -spread(np.diag(entries)), np.ones(3)).fun,
    full=-minimize(lambda entries: -spread(entries.reshape(3, 3)), np.eye(3).ravel()).fun,
)
