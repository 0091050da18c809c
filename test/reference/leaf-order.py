from scipy.cluster.hierarchy import cophenet, leaves_list, linkage, optimal_leaf_ordering

from common import groups, save

points, _ = groups(9, 60, 4)


def case(name):
    tree = linkage(points, name)
    return {
        "linkage": name,
        "order": leaves_list(optimal_leaf_ordering(tree, points)),
        "cophenetic": cophenet(tree).round(5),
    }


save("leaf-order", points=points, cases=[case(name) for name in ("average", "ward")])
