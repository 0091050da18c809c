from hdbscan import HDBSCAN
from sklearn.cluster import DBSCAN, OPTICS

from timing import time_peer


def hdbscan(x, approximate):
    # This package doesn't count the row itself.
    return HDBSCAN(50, min_samples=9, core_dist_n_jobs=-1, approx_min_span_tree=approximate).fit_predict(x)


time_peer(
    {
        "dbscan": lambda x: DBSCAN(0.25, min_samples=10, n_jobs=-1).fit_predict(x),
        "hdbscan": lambda x: hdbscan(x, approximate=True),
        "exact-hdbscan": lambda x: hdbscan(x, approximate=False),
        "optics": lambda x: OPTICS(min_samples=10, xi=0.05, min_cluster_size=20).fit_predict(x),
    }
)
