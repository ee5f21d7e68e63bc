"""The file that internal/compare/meaning reads. Its table.go describes the format."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

DIMENSIONS, SLOTS, ROWS, ROW_BITS = 128, 7 << 17, 246_000, 18
LONGEST_WORD, LONGEST_UNSPACED = 24, 6
LEVELS, FULL_WEIGHT = 16, 63
# The even step that loses least of a normal variable in 16 levels (Max 1960).
STEP = 0.3352
BITS_64 = (1 << 64) - 1


def mix(h: int) -> int:
    h = (h ^ h >> 32) * 0x9E3779B97F4A7C15 & BITS_64
    return h ^ h >> 32


def hash_of(key: str) -> int:
    h = 0xCBF29CE484222325
    for c in key:
        h = (h ^ ord(c)) * 0x100000001B3 & BITS_64
    return mix(h)


def place_of(key: str) -> tuple[int, int]:
    """Returns the first slot that a key may have, and the mark that tells it from others."""
    h = hash_of(key)
    return (h >> 32) * SLOTS >> 32, (h & 0xFFFFFFFF) >> ROW_BITS


def pack(
    folds: str, keys: Mapping[str, int], weights: NDArray[np.float64], vectors: NDArray[np.float32]
) -> bytes:
    """Returns the table of unit vectors with weights from 0 to 1. Earlier keys are found sooner."""
    slots = [0] * SLOTS
    for key, row in keys.items():
        slot, mark = place_of(key)
        while slots[slot]:
            slot = (slot + 1) % SLOTS
        slots[slot] = mark << ROW_BITS | row + 1
    steps = np.floor(vectors * np.sqrt(DIMENSIONS) / STEP + LEVELS / 2)
    levels = steps.clip(0, LEVELS - 1).astype(np.uint8)
    return b"".join(
        [
            folds.encode("utf-16-le"),
            np.array(slots, "<u4").tobytes(),
            np.ceil(weights * FULL_WEIGHT).astype(np.uint8).tobytes(),
            (levels[:, ::2] | levels[:, 1::2] << 4).tobytes(),
        ]
    )
