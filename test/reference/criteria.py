"""Criteria that judge a partition: from scikit-learn and hdbscan, or by their definitions with NumPy and SciPy."""

import numpy as np
from common import groups, save
from hdbscan.validity import validity_index
from scipy.spatial.distance import cdist
from scipy.special import logsumexp
from scipy.stats import multivariate_normal
from sklearn.cluster import KMeans
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score


def scatter(rows):
    centred = rows - rows.mean(axis=0)
    return centred.T @ centred


def bic(points, clusters):
    n, d = points.shape
    added = np.diag(1e-3 * points.var(axis=0))
    densities = [
        np.log(len(rows) / n) + multivariate_normal(rows.mean(axis=0), scatter(rows) / len(rows) + added).logpdf(points)
        for rows in clusters
    ]
    parameters = len(clusters) * (1 + d + d * (d + 1) / 2) - 1
    return parameters * np.log(n) - 2 * logsumexp(densities, axis=0).sum()


def gap(points, k, errors):
    random = np.random.default_rng(0)
    boxes = (random.uniform(points.min(axis=0), points.max(axis=0), points.shape) for _ in range(100))
    return np.mean([np.log(KMeans(k, n_init=2, random_state=0).fit(box).inertia_) for box in boxes]) - np.log(errors)


def case(seed, rows, columns, count, noise):
    everything, labels = groups(seed, rows, columns, count)
    labels[:noise] = -1
    points, kept = everything[noise:], labels[noise:]
    clusters = [points[kept == label] for label in range(count)]
    within = sum(map(scatter, clusters))
    inside = [cdist(rows, rows) for rows in clusters]

    def pairwise(summary):
        return sum(len(distances) * summary(distances) for distances in inside) / 2

    def between(summary):
        return [[0 if a is b else summary(cdist(a, b)) for b in clusters] for a in clusters]

    means = [rows.mean(axis=0) for rows in clusters]
    return dict(
        points=everything,
        labels=labels,
        criteria=dict(
            calinskiHarabasz=calinski_harabasz_score(points, kept),
            daviesBouldin=davies_bouldin_score(points, kept),
            dbcv=validity_index(everything, labels),
            bic=bic(points, clusters),
            sumOfSquares=sum(((rows - mean) ** 2).sum() for rows, mean in zip(clusters, means)),
            pairwiseSquared=pairwise(lambda distances: np.mean(distances**2)),
            pairwiseMean=pairwise(np.mean),
            pairwiseMedian=pairwise(np.median),
            pairwiseMaximum=pairwise(np.max),
            withinTrace=np.trace(within),
            withinLogDeterminant=np.linalg.slogdet(within)[1],
            traceRatio=np.trace(np.linalg.solve(within, scatter(points) - within)),
        ),
        gap=gap(points, count, np.trace(within)),
        between=dict(minimum=between(np.min), maximum=between(np.max), average=between(np.mean), centroid=cdist(means, means)),
    )


save("criteria", cases=[case(1, 120, 2, 3, 0), case(2, 150, 5, 4, 12), case(3, 60, 3, 2, 0), case(4, 40, 3, 6, 3)])
