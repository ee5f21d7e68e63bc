"""Chooses the words that get a row."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from spelling import is_unspaced, split
from table import LONGEST_UNSPACED, LONGEST_WORD

# A word also answers to itself less an ending, so that its other inflections find it.
LONGEST_ENDING, SHORTEST_STEM = 2, 4
# An inflection that a stem finds is worth this share of an unknown word as common.
INFLECTION_WORTH = 0.25


@dataclass(frozen=True)
class Word:
    key: str
    # The spelling that the teacher reads.
    written: str
    # The language that wants it most, and its share of text there.
    language: str
    frequency: float
    worth: float


def candidates(lists: Iterable[tuple[str, float, Mapping[str, float]]], folds: str) -> list[Word]:
    """Returns a word for each key. "didn't" is written so, and has the key "didn"."""
    words: dict[str, Word] = {}
    for language, priority, frequencies in lists:
        shares, spellings = defaultdict[str, float](float), dict[str, str]()
        for written, share in sorted(frequencies.items(), key=lambda item: -item[1]):
            keys = split(written, folds)
            for key in keys:
                shares[key] += share
                spellings.setdefault(key, written if key == max(keys, key=len) else key)
        for key, share in shares.items():
            fits = len(key) <= (LONGEST_UNSPACED if is_unspaced(key[0]) else LONGEST_WORD)
            if fits and (key not in words or share * priority > words[key].worth):
                words[key] = Word(key, spellings[key], language, share, share * priority)
    return list(words.values())


def stems(key: str) -> Iterator[str]:
    if not key.isdigit() and not is_unspaced(key[0]):
        for length in range(max(SHORTEST_STEM, len(key) - LONGEST_ENDING), len(key)):
            yield key[:length]


def choose(words: list[Word], rows: int) -> list[Word]:
    """Returns the words that are worth most, the best first."""
    queue = [(-word.worth, False, i) for i, word in enumerate(words)]
    heapq.heapify(queue)
    chosen: list[Word] = []
    found: set[str] = set()
    while queue and len(chosen) < rows:
        worth, discounted, i = heapq.heappop(queue)
        forms = [words[i].key, *stems(words[i].key)]
        if not discounted and any(len(form) > SHORTEST_STEM and form in found for form in forms):
            heapq.heappush(queue, (worth * INFLECTION_WORTH, True, i))
        else:
            chosen.append(words[i])
            found.update(forms)
    return chosen
