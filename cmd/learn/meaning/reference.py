"""Reads the table plainly, in floats. The tests of the Go code expect these vectors."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import table
from spelling import CHARACTERS, is_unspaced, split

UNKNOWN_WEIGHT = 24


class Reader:
    def __init__(self, data: bytes) -> None:
        self.folds = data[: 2 * CHARACTERS].decode("utf-16-le")
        self.slots = np.frombuffer(data, "<u4", table.SLOTS, 2 * CHARACTERS).tolist()
        rest = np.frombuffer(data, np.uint8, offset=2 * CHARACTERS + 4 * table.SLOTS)
        self.weights, self.rows = rest[: table.ROWS], rest[table.ROWS :].reshape(table.ROWS, -1)

    def find(self, key: str) -> int | None:
        slot, mark = table.place_of(key)
        while entry := self.slots[slot]:
            if entry >> table.ROW_BITS == mark:
                return int(entry % (1 << table.ROW_BITS) - 1)
            slot = (slot + 1) % table.SLOTS
        return None

    def parts(self, word: str) -> Iterator[int]:
        """Yields the rows of a word's stem, and of the further words of a compound."""
        skip = 3 if "\u0590" <= word[0] <= "\u06ff" else 0
        while True:
            least = min(max(3, math.ceil(len(word) * 3 / 5)), 6)
            found = (
                (row, word[start + length :])
                for length in range(table.LONGEST_WORD, least - 1, -1)
                for start in range(min(skip, len(word) - length) + 1)
                if (row := self.find(word[start : start + length])) is not None
            )
            if not (first := next(found, None)):
                return
            yield first[0]
            word, skip = first[1], 1
            if len(word) < 5:
                return

    def unspaced(self, run: str) -> Iterator[int]:
        while run:
            keys = (run[:length] for length in range(table.LONGEST_UNSPACED, 0, -1))
            key = next((key for key in keys if self.find(key) is not None), run[0])
            if (row := self.find(key)) is not None:
                yield row
            run = run[len(key) :]

    def embed(self, text: str) -> NDArray[np.float64]:
        total = np.zeros(table.DIMENSIONS)
        for word in split(text, self.folds):
            if is_unspaced(word[0]):
                rows = list(self.unspaced(word))
            elif (row := self.find(word)) is not None:
                rows = [row]
            elif word.isdigit() or not (rows := list(self.parts(word))):
                rows = []
                total += UNKNOWN_WEIGHT * values(random_row(word))
            for row in rows:
                total += self.weights[row] * values(self.rows[row])
        return total / max(float(np.linalg.norm(total)), 1)


def values(row: NDArray[np.uint8]) -> NDArray[np.float64]:
    levels = np.column_stack([row % 16, row // 16]).ravel().astype(np.float64)
    return 2 * levels - (table.LEVELS - 1)


def random_row(word: str) -> NDArray[np.uint8]:
    hashes = [table.hash_of(word)]
    for _ in range(table.DIMENSIONS // 16):
        hashes.append(table.mix(hashes[-1] + 1 & table.BITS_64))
    return np.array(hashes[1:], "<u8").view(np.uint8)


def rewrite(file: Path, data: bytes) -> None:
    """Gives each line of a file, which is a text and a tab, every fifth value of its vector."""
    reader = Reader(data)
    texts = [line.partition("\t")[0] for line in file.read_text("utf-8").splitlines()]
    lines = (f"{t}\t{' '.join(f'{x:.5f}' for x in reader.embed(t)[::5])}\n" for t in texts)
    file.write_text("".join(lines), "utf-8")
