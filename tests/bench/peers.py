"""Times OpenCV, scikit-learn and NumPy on faces that FaceSpace exported, and prints JSON.

Usage: peers.py speed|rates FACES.npz TRAIN_FIRST
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
from sklearn.decomposition import PCA

RUNS = 9
SHARE = 0.95


def load(path: str, first: int) -> tuple[Any, Any, Any, Any]:
    """An Eigenfaces export with every component rebuilds exactly the framed faces."""
    model = np.load(path)
    faces = model["mean"] + np.tensordot(model["features"], model["basis"], 1)
    faces = np.clip(np.rint(faces), 0, 255).astype(np.uint8)
    labels = model["labels"]
    trains = np.array([np.sum(labels[:i] == label) < first for i, label in enumerate(labels)])
    return faces[trains], labels[trains], faces[~trains], labels[~trains]


def timed(work: Callable[[], Any], runs: int) -> tuple[float, Any]:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        result = work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times), result


def leading(covariance: Any) -> Any:
    values, vectors = np.linalg.eigh(covariance)
    size = np.searchsorted(np.cumsum(values[::-1]) / values.sum(), SHARE) + 1
    return np.ascontiguousarray(vectors[:, ::-1][:, :size])


def image_pca(method: str, train: Any, labels: Any, test: Any) -> Any:
    """Wen and Shi's steps in single precision, each as one matrix product."""
    pictures = train.astype(np.float32)
    mean = pictures.mean(0)
    pictures -= mean
    probes = test.astype(np.float32) - mean
    count, m, n = pictures.shape
    rows = pictures.reshape(-1, n)
    u = leading(rows.T @ rows)
    known = (rows @ u).reshape(count, m, -1)
    asked = (probes.reshape(-1, n) @ u).reshape(len(test), m, -1)
    if method != "2dpca":
        columns = (known if method == "ipca" else pictures).transpose(0, 2, 1).reshape(-1, m)
        v = leading(columns.T @ columns)
        known, asked = v.T @ known, v.T @ asked
    known, asked = known.reshape(count, -1), asked.reshape(len(test), -1)
    return labels[np.argmin((known * known).sum(1) - 2 * asked @ known.T, axis=1)]


def main() -> None:
    mode, path, first = sys.argv[1:]
    train, labels, test, truth = load(path, int(first))
    runs = RUNS if mode == "speed" else 1
    flat = train.reshape(len(train), -1).astype(np.float32)
    components = int(PCA(SHARE, svd_solver="full").fit(flat).n_components_)
    results: dict[str, Any] = {"components": components}

    def recognise(create: Callable[[], Any]) -> Any:
        model = create()
        model.train(list(train), labels)
        return np.array([model.predict(face)[0] for face in test])

    face: Any = getattr(cv2, "face", None)
    jobs: dict[str, Callable[[], Any]] = {
        "eigenfaces": lambda: recognise(lambda: face.EigenFaceRecognizer_create(components)),
        "fisherfaces": lambda: recognise(face.FisherFaceRecognizer_create),
        "lbph": lambda: recognise(lambda: face.LBPHFaceRecognizer_create(radius=2)),
        "lbph-default": lambda: recognise(face.LBPHFaceRecognizer_create),
    }
    if mode == "speed":
        results["scikit-learn"] = {"ms": timed(lambda: PCA(components).fit(flat), runs)[0]}
        jobs["2dpca"] = lambda: image_pca("2dpca", train, labels, test)
        jobs["2d2pca"] = lambda: image_pca("2d2pca", train, labels, test)
        jobs["ipca"] = lambda: image_pca("ipca", train, labels, test)
    if len(labels) == len(set(labels)):
        del jobs["fisherfaces"]  # OpenCV's cannot train on one photo each.
    for name, job in jobs.items():
        milliseconds, guesses = timed(job, runs)
        results[name] = {"ms": milliseconds, "correct": int(np.sum(guesses == truth)), "test": len(truth)}
    print(json.dumps(results))


if __name__ == "__main__":
    main()
