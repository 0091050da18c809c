from joblib import parallel_config
from sklearn.ensemble import IsolationForest
from sklearn.neighbors import LocalOutlierFactor

from timing import time_peer


def forest(x):
    # The forest's own n_jobs only applies to growing it, and this setting to scoring.
    with parallel_config("threading", n_jobs=-1):
        return -IsolationForest(random_state=0).fit(x).score_samples(x)


time_peer(
    {
        "iforest": forest,
        "lof": lambda x: -LocalOutlierFactor(20, n_jobs=-1).fit(x).negative_outlier_factor_,
    }
)
