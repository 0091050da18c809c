"""Shared by the scripts that produce expected values. Run each from anywhere; it rewrites its file in expected/."""

import json
from pathlib import Path

import numpy as np


def save(name, **values):
    def plain(value):
        return value.tolist() if isinstance(value, (np.ndarray, np.generic)) else value

    path = Path(__file__).parent / "expected" / f"{name}.json"
    path.write_text(json.dumps(values, default=plain, separators=(",", ":")) + "\n")


def groups(seed, rows, columns, count=3):
    """Overlapping groups in columns of different scales, with their labels. Rounded, so that a CSV holds them."""
    random = np.random.default_rng(seed)
    labels = random.integers(count, size=rows)
    points = random.normal(size=(count, columns))[labels] * 3 + random.normal(size=(rows, columns))
    return np.round(points * random.uniform(0.5, 3, columns), 5), labels
