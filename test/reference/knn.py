from pyod.models.knn import KNN

from common import groups, save

points, _ = groups(seed=3, rows=120, columns=4)
points[100:] = points[:2].repeat(10, axis=0)
save(
    "knn",
    points=points,
    euclidean=KNN(n_neighbors=5).fit(points).decision_scores_,
    manhattan=KNN(n_neighbors=12, metric="manhattan").fit(points).decision_scores_,
)
