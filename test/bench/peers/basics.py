import sys

import pandas as pd
from sklearn.cluster import KMeans
from sklearn.mixture import GaussianMixture
from sklearn.neighbors import LocalOutlierFactor

from timing import time_peer

time_peer(
    {
        "read": lambda _: [len(pd.read_csv(sys.argv[2]))],
        "kmeans": lambda x: KMeans(16, n_init=4, random_state=0).fit_predict(x),
        "gmm": lambda x: GaussianMixture(8, random_state=0).fit_predict(x),
        "lof": lambda x: -LocalOutlierFactor(20, n_jobs=-1).fit(x).negative_outlier_factor_,
    }
)
