import numpy as np
from pyod.models.ecod import ECOD
from pyod.models.hbos import HBOS
from scipy.stats import chi2
from sklearn.covariance import MinCovDet
from sklearn.ensemble import IsolationForest

from common import groups, save

points, _ = groups(5, 400, 5)
# Ties, in a column whose values miss the edges of its bins.
points[:, 4] = np.clip(np.round(points[:, 4] / 2), -4, 7)
points[0, 4], points[1, 4] = -4.3, 7.4

random = np.random.default_rng(6)
cloud = random.normal(size=(700, 4)) @ random.normal(size=(4, 4))
cloud[:140] = cloud[:140] / 2 + [6, -6, 6, 6]
cloud = np.round(cloud, 4)


def forest(seed, trees):
    return np.round(-IsolationForest(n_estimators=trees, random_state=seed).fit(points).score_samples(points), 5)


save(
    "statistical",
    points=points,
    ecod=np.round(ECOD().fit(points).decision_scores_, 9),
    hbos={bins: np.round(HBOS(n_bins=bins).fit(points).decision_scores_, 9) for bins in (10, 23)},
    forests=[forest(seed, 1000) for seed in (0, 1)],
    cloud=cloud,
    mcd=np.round(np.sqrt(MinCovDet(random_state=0).fit(cloud).dist_), 5),
    chiSquare=[[share, degrees, chi2.ppf(share, degrees)] for share in (0.5, 0.975) for degrees in (1, 2, 7, 64)],
)
