from kmodes.kprototypes import KPrototypes
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_samples
from sklearn.mixture import GaussianMixture

from timing import time_peer


def prototypes(x):
    categories = [i for i, cell in enumerate(x[0]) if isinstance(cell, str)]
    return KPrototypes(3, gamma=2, n_init=4, n_jobs=-1, random_state=0).fit_predict(x, categorical=categories)


time_peer(
    {
        "kmeans": lambda x: KMeans(16, n_init=4, random_state=0).fit_predict(x),
        "gmm": lambda x: GaussianMixture(8, random_state=0).fit_predict(x),
        "kprototypes": prototypes,
        "silhouette": lambda x: silhouette_samples(x, 2 * (x[:, 0] > 0) + (x[:, 1] > 0)),
    }
)
