import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.neighbors import LocalOutlierFactor

from common import groups, save

x, classes = groups(3, 200, 6, count=5)
labels = KMeans(4, n_init=10, random_state=0).fit_predict(x)
(_, wrongly_joined), (wrongly_parted, joined) = metrics.pair_confusion_matrix(classes, labels)
pca = PCA().fit(x)
wide = PCA(3, svd_solver="full").fit(x.T)
gappy = x.copy()
gappy[np.random.default_rng(0).random(x.shape) < 0.1] = np.nan

save(
    "basics",
    points=x,
    classes=classes,
    labels=labels,
    lof={
        name: -LocalOutlierFactor(neighbors, metric=name).fit(x).negative_outlier_factor_
        for name, neighbors in (("euclidean", 20), ("manhattan", 5))
    },
    sumOfSquares={k: KMeans(k, n_init=10, random_state=0).fit(x).inertia_ for k in (2, 5, 8)},
    silhouettes=metrics.silhouette_samples(x, labels),
    agreement={
        "ari": metrics.adjusted_rand_score(classes, labels),
        "nmi": metrics.normalized_mutual_info_score(classes, labels),
        "purity": metrics.cluster.contingency_matrix(classes, labels).max(0).sum() / len(x),
        "precision": joined / (joined + wrongly_joined),
        "recall": joined / (joined + wrongly_parted),
        "f1": 2 * joined / (2 * joined + wrongly_joined + wrongly_parted),
    },
    pca={"shares": pca.explained_variance_ratio_, "scores": pca.transform(x)[:, :2]},
    widePca={"shares": wide.explained_variance_ratio_, "scores": wide.transform(x.T)[:, :2]},
    gaps=np.argwhere(np.isnan(gappy)),
    correlation=pd.DataFrame(gappy).corr().to_numpy(),
)
