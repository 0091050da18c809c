from sklearn.cluster import Birch

from common import groups, save

points, _ = groups(7, 400, 4)


def case(radius, branching):
    fitted = Birch(threshold=radius, branching_factor=branching, n_clusters=None).fit(points)
    return {"radius": radius, "branching": branching, "means": fitted.subcluster_centers_, "labels": fitted.labels_}


save("birch", points=points, cases=[case(1.5, 4), case(1.8, 50), case(3, 7)])
