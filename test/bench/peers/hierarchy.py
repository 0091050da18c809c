import fastcluster
import kmedoids
from scipy.cluster.hierarchy import fcluster
from sklearn.metrics import pairwise_distances

from timing import time_peer


def cut(tree):
    return fcluster(tree, 12, "maxclust")


time_peer(
    {
        "ward": lambda x: cut(fastcluster.linkage_vector(x, "ward")),
        "average": lambda x: cut(fastcluster.linkage(x, "average")),
        "pam": lambda x: kmedoids.fasterpam(pairwise_distances(x), 10, random_state=0).labels,
    }
)
