import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from common import groups, save

points, _ = groups(4, 120, 5)
cases = [(name, "euclidean") for name in ("single", "complete", "average", "centroid", "ward")]
cases += [(name, metric) for name in ("single", "complete", "average") for metric in ("cityblock", "cosine")]


def case(name, metric):
    tree = linkage(points, name, metric)
    thresholds = np.quantile(tree[:, 2], [0.6, 0.95])
    return {
        "linkage": name,
        "distance": "manhattan" if metric == "cityblock" else metric,
        "heights": tree[:, 2],
        "children": tree[:, :2].astype(int),
        "cuts": [{"threshold": at, "labels": fcluster(tree, at, "distance")} for at in thresholds]
        + [{"k": len(set(labels)), "labels": labels} for labels in [fcluster(tree, 5, "maxclust")]],
    }


save("agnes", points=points, cases=[case(*each) for each in cases])
