"""Turns the teacher's vectors into the table's."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

import table
from vocabulary import Word, stems

Matrix = NDArray[np.float32]

# A word of this frequency has half weight (Arora et al. 2017).
HALF_WEIGHT = 2e-3
# 0 leaves the principal axes as they are, and 0.5 gives all the same variance.
WHITENING = 0.35
# Each word moves toward its nearest among the commonest English words. A greater
# pull brings translations closer, and also words that are only related.
ANCHORS, NEIGHBOURS, PULL, TEMPERATURE = 12_000, 5, 0.7, 0.07


def unit(vectors: Matrix) -> Matrix:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def reduce(vectors: Matrix, languages: NDArray[np.str_], usage: NDArray[np.float64]) -> Matrix:
    """Takes out what tells languages apart, and keeps the axes along which text varies most."""
    vectors = unit(vectors)
    for language in np.unique(languages):
        own = languages == language
        vectors[own] -= np.average(vectors[own], axis=0, weights=usage[own])
    used = vectors * np.sqrt(usage, dtype=np.float32)[:, None]
    variances, axes = np.linalg.eigh(used.T @ used)
    kept = axes[:, -table.DIMENSIONS :] * variances[-table.DIMENSIONS :] ** -WHITENING
    # A random turn gives each dimension the same spread, so that one step suits them all.
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=[table.DIMENSIONS] * 2))[0]
    return unit(vectors @ (kept @ turn).astype(np.float32))


def smooth(vectors: Matrix, anchors: Matrix) -> Matrix:
    """Mends the rare words, which the teacher reads in pieces and places less surely."""
    moved = []
    for block in np.array_split(vectors, len(vectors) // 500 + 1):
        cosines, each, pull = block @ anchors.T, np.arange(len(block)), np.zeros_like(block)
        total = np.zeros((len(block), 1), np.float32)
        for _ in range(NEIGHBOURS):
            nearest = cosines.argmax(axis=1)
            strength = np.exp(cosines[each, nearest] / TEMPERATURE)[:, None]
            pull += strength * anchors[nearest]
            total += strength
            cosines[each, nearest] = -1
        moved.append(block + PULL * pull / total)
    return unit(np.concatenate(moved))


def table_of(words: Sequence[Word], vectors: Matrix, folds: str) -> bytes:
    """Returns the table of words, which come in the order of their worth."""
    languages = np.array([word.language for word in words])
    weights = HALF_WEIGHT / (HALF_WEIGHT + np.array([word.frequency for word in words]))
    vectors = reduce(vectors, languages, np.sqrt(weights * [word.worth for word in words]))
    vectors = smooth(vectors, vectors[languages == "en"][:ANCHORS])
    order = np.argsort(languages, kind="stable")
    rows = np.argsort(order).tolist()
    keys = {word.key: row for word, row in zip(words, rows, strict=True)}
    for word, row in zip(words, rows, strict=True):
        for stem in stems(word.key):
            keys.setdefault(stem, row)
    return table.pack(folds, keys, weights[order], vectors[order])
