"""How common the words of each language are."""

import gzip
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import wordfreq

from teacher import Teacher

# The share of running text that each word has.
Frequencies = dict[str, float]

# A word of a language with twice the priority gets a row at half the frequency.
PRIORITIES = {
    30.0: "en",
    6.0: "es fr",
    3.0: "ar cs de el he hi ro ru zh",
    1.5: "id it ja ms nl pt",
    1.0: "af bg ca eo eu fa fi hu ko nb pl sh sk sl sr sv th tr uk vi",
    0.4: "da et hy ka lt lv mk ur",
}
# wordfreq lacks some languages. The teacher's vocabulary has their words, which are
# known by their script, or by being like these.
SCRIPTS = {"hy": "ARMENIAN", "ka": "GEORGIAN", "th": "THAI"}
SEEDS = {
    "af": "hierdie hulle gesê volgens moontlik regering tussen omdat wanneer gewees",
    "eo": "estas estis ankaŭ kiuj havas diris tamen ankoraŭ registaro antaŭ",
    "et": "ning ainult kuid pärast ütles valitsus aastal nende olnud samuti",
    "eu": "zuten dira baina ondoren izan zuen behar arabera dituzte egin",
}
SEEDED_WORDS = 2500
SERBIAN_LATIN = ["lj", "nj", "dž", *"abvgdđežzijklmnoprstćufhcčš"]
SERBIAN = dict(zip(SERBIAN_LATIN, "љњџабвгдђежзијклмнопрстћуфхцчш", strict=True))
# A word of the news must be in this many articles.
LEAST_ARTICLES = 3


def by_language(teacher: Teacher, news: Path) -> Iterator[tuple[str, float, Frequencies]]:
    """Yields each language's code, priority and words. English is half from news articles."""
    for priority, codes in PRIORITIES.items():
        for code in codes.split():
            if code in SCRIPTS:
                words = zipf(in_script(teacher, SCRIPTS[code]))
            elif code in SEEDS:
                words = zipf(like(teacher, SEEDS[code].split()))
            elif code == "sr":
                words = {cyrillic(word): share for word, share in listed("sh").items()}
            elif code == "en":
                general, current = listed(code), in_news(news)
                words = {w: (general.get(w, 0) + current.get(w, 0)) / 2 for w in general | current}
            else:
                words = listed(code)
            yield code, priority, words


def listed(code: str) -> Frequencies:
    """Returns wordfreq's list, less its stand-ins for numbers and with Greek's final sigma."""
    return {
        re.sub("\N{GREEK SMALL LETTER SIGMA}$", "ς", word): share
        for word, share in wordfreq.get_frequency_dict(code, "small").items()
        if not re.search(r"\d", word)
    }


def in_news(folder: Path) -> Frequencies:
    uses, articles = Counter[str](), Counter[str]()
    for file in sorted(folder.glob("*.jsonl.gz")):
        for line in gzip.decompress(file.read_bytes()).splitlines():
            text = json.loads(line)["text"].lower().replace("\u2019", "'")
            words = re.findall(r"\w+(?:'t)?", text)
            uses.update(words)
            articles.update(set(words))
    if not uses:
        raise SystemExit(f"{folder} has no articles; name a folder of .jsonl.gz files")
    total = uses.total()
    return {word: n / total for word, n in uses.items() if articles[word] >= LEAST_ARTICLES}


def cyrillic(word: str) -> str:
    return re.sub("|".join(SERBIAN), lambda letter: SERBIAN[letter[0]], word)


def zipf(words: Sequence[str]) -> Frequencies:
    """Returns the frequencies that Zipf's law gives to words, the commonest first."""
    return {word: 0.1 / (rank + 3) for rank, word in enumerate(words)}


def in_script(teacher: Teacher, script: str) -> list[str]:
    words = dict.fromkeys(piece.removeprefix("##") for piece in teacher.pieces)
    return [w for w in words if len(w) > 1 and unicodedata.name(w[0], "").startswith(script)]


def like(teacher: Teacher, seeds: Sequence[str]) -> list[str]:
    """Returns the teacher's words in the language of some seeds, the commonest first.

    A linear discriminant of the seeds finds more words, which are the seeds of the next round.
    """
    latin = [i for i, piece in enumerate(teacher.pieces) if re.fullmatch("[a-zß-ž]{2,}", piece)]
    vectors = teacher.inputs(latin)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(0)
    sample = vectors[::8]
    precision = np.linalg.inv(sample.T @ sample / len(sample) + 2e-4 * np.eye(sample.shape[1]))
    found = np.flatnonzero([teacher.pieces[i] in seeds for i in latin])
    # Seeds are common words, so the first round sets them against those of all languages.
    direction = vectors[found].mean(0) - vectors[:SEEDED_WORDS].mean(0)
    for size in (100, 300, 1000, SEEDED_WORDS):
        found = np.argsort(-(vectors @ (precision @ direction).astype(np.float32)))[:size]
        direction = vectors[found].mean(0)
    return [teacher.pieces[latin[i]] for i in sorted(found)]
