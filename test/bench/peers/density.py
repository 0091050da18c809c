from hdbscan import HDBSCAN
from sklearn.cluster import DBSCAN, OPTICS

from timing import time_peer

time_peer(
    {
        "dbscan": lambda x: DBSCAN(0.25, min_samples=10, n_jobs=-1).fit_predict(x),
        # This package doesn't count the row itself. Its default, an approximate tree, gives other clusters.
        "hdbscan": lambda x: HDBSCAN(
            50, min_samples=9, core_dist_n_jobs=-1, approx_min_span_tree=False
        ).fit_predict(x),
        "optics": lambda x: OPTICS(min_samples=10, xi=0.05, min_cluster_size=20).fit_predict(x),
    }
)
