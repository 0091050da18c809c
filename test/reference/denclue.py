import numpy as np
from scipy.optimize import minimize
from sklearn.neighbors import KernelDensity

from common import groups, save

points, _ = groups(11, 201, 3, count=5)
bandwidth = 1.6
model = KernelDensity(bandwidth=bandwidth).fit(points)


def density(positions):
    """In rows: each adds 1 where it stands."""
    return np.exp(model.score_samples(positions)) * len(points) * (2 * np.pi * bandwidth**2) ** 1.5


# Every local maximum that a general optimiser reaches from some row, highest first.
ends = np.array([minimize(lambda x: -model.score_samples([x])[0], point, tol=1e-9).x for point in points])
heights = np.unique(np.round(density(ends), 4))[::-1]

save("denclue", points=points, bandwidth=bandwidth, densities=density(points), heights=heights)
