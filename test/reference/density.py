import numpy as np
from sklearn.cluster import DBSCAN, HDBSCAN, OPTICS, cluster_optics_dbscan

from common import groups, save

x, _ = groups(11, 300, 3, count=6)


def dbscan(metric, eps, min_points):
    fit = DBSCAN(eps, min_samples=min_points, metric=metric).fit(x)
    return dict(metric=metric, eps=eps, minPoints=min_points, labels=fit.labels_, cores=fit.core_sample_indices_)


def hdbscan(metric, size, min_points):
    """A row that reaches two clusters at its own core distance goes to either, depending on the order of the rows."""
    model = HDBSCAN(size, min_points, metric=metric, copy=True)
    labels = model.fit_predict(x)
    tied = np.zeros(len(x), bool)
    for seed in range(30):
        order = np.random.default_rng(seed).permutation(len(x))
        again = model.fit_predict(x[order])[np.argsort(order)]
        for label in set(again):
            members = again == label
            usual = np.bincount(labels[members] + 1).argmax() - 1 if label >= 0 else -1
            tied |= members & (labels != usual)
    return dict(metric=metric, minClusterSize=size, minPoints=min_points, labels=labels, tied=np.flatnonzero(tied))


def optics(metric, min_points, xi, size, eps):
    # Under the name "euclidean" it measures by dot products, whose rounding breaks ties at random.
    name = "minkowski" if metric == "euclidean" else metric
    fit = OPTICS(min_samples=min_points, xi=xi, min_cluster_size=size, metric=name).fit(x)
    cut = cluster_optics_dbscan(
        reachability=fit.reachability_, core_distances=fit.core_distances_, ordering=fit.ordering_, eps=eps
    )
    return dict(
        metric=metric,
        minPoints=min_points,
        xi=xi,
        minClusterSize=size,
        eps=eps,
        ordering=fit.ordering_,
        # The first row's is infinite, which JSON can't hold.
        reachability=np.round(fit.reachability_[fit.ordering_][1:], 10),
        labels=fit.labels_,
        cut=cut,
    )


save(
    "density",
    points=x,
    dbscan=[dbscan("euclidean", 1.5, 5), dbscan("euclidean", 2.4, 14), dbscan("manhattan", 2, 4), dbscan("cosine", 0.004, 6)],
    hdbscan=[
        hdbscan(metric, size, min_points)
        for metric in ("euclidean", "manhattan")
        for size, min_points in ((4, 1), (5, 2), (5, 5), (15, 15), (20, 6))
    ],
    optics=[
        optics("euclidean", 5, 0.05, 5, 1.5),
        optics("euclidean", 12, 0.02, 20, 2.4),
        optics("manhattan", 3, 0.1, 4, 2),
        optics("chebyshev", 8, 0.03, 8, 1.5),
    ],
)
