from sklearn.cluster import SpectralClustering
from sklearn.datasets import make_moons
from sklearn.mixture import GaussianMixture

from common import groups, save

x, _ = groups(5, 300, 3, count=4)
x = (x @ [[1, 0.6, 0], [0, 1, 0.4], [0.2, 0, 1]]).round(5)
fits = {name: GaussianMixture(4, covariance_type=name, n_init=5, random_state=0).fit(x) for name in ("full", "tied", "diag", "spherical")}
moons = make_moons(400, noise=0.07, random_state=0)[0].round(5)

save(
    "models",
    points=x,
    mixtures=[{"covariance": name, "logLikelihood": fit.score(x), "bic": fit.bic(x)} for name, fit in fits.items()],
    moons=moons,
    # scikit-learn counts a row among its own neighbours.
    spectral=SpectralClustering(2, affinity="nearest_neighbors", n_neighbors=11, random_state=0).fit_predict(moons),
)
