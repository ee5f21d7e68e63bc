"""Folds text into the words that key the table. The folding is stored in the table."""

import itertools
import unicodedata
from collections.abc import Mapping

# What a character can fold to, besides another.
DROP, NORMALIZE, BREAK = "\0", "\1", " "
CHARACTERS = 0x10000

# Spellings that writers use for one another, after letter case.
VARIANTS = dict(zip("ıșțςёךםןףץىیکँ", "işţσеכמנפצييكं", strict=True))  # noqa: RUF001
# These scripts are often written without their accents and vowel points.
OPTIONAL_MARKS = ("GREEK", "HEBREW", "ARABIC")
NUKTA, TATWEEL, ZERO_WIDTH_SPACE = "\u093c", "\u0640", "\u200b"


def fold_character(c: str) -> str:
    category, name = unicodedata.category(c), unicodedata.name(c, "")
    if category == "Nd":
        return str(unicodedata.digit(c))
    if c == TATWEEL or (category == "Cf" and c != ZERO_WIDTH_SPACE):
        return DROP
    if category[0] not in "LM":
        return BREAK
    if name.startswith("THAI"):
        return c
    if c == "ß" or name.startswith(("COMBINING", "HANGUL CHOSEONG", "HANGUL JUNGSEONG")):
        return NORMALIZE
    parts = unicodedata.normalize("NFKD", c.replace("İ", "i")).lower().replace(NUKTA, "")
    if name.startswith(OPTIONAL_MARKS):
        parts = "".join(part for part in parts if not unicodedata.combining(part))
    folded = unicodedata.normalize("NFC", parts)
    if len(folded) > 1 or folded >= chr(CHARACTERS):
        return NORMALIZE
    return VARIANTS.get(folded, folded) or DROP


def folding(simplified: Mapping[int, str]) -> str:
    """Returns what each character folds to. Traditional Chinese folds to simplified."""
    folds = (fold_character(chr(code)).translate(simplified) for code in range(CHARACTERS))
    return "".join(c if ord(c) < CHARACTERS else BREAK for c in folds)


def is_unspaced(c: str) -> bool:
    """Reports Thai, Chinese, Japanese and Korean, whose words are found by looking them up."""
    return "\u0e00" <= c <= "\u0e7f" or c >= "\u2e80"


def split(text: str, folds: str) -> list[str]:
    """Returns the folded runs of letters, of digits, and of unspaced characters."""

    def fold(text: str) -> str:
        return "".join(folds[ord(c)] if ord(c) < CHARACTERS else BREAK for c in text)

    folded = fold(text)
    if NORMALIZE in folded:
        folded = fold(unicodedata.normalize("NFKC", text).replace("ß", "ss"))
    return [
        "".join(run)
        for word in folded.replace(DROP, "").replace(NORMALIZE, "").split()
        for _, run in itertools.groupby(word, lambda c: (c <= "9", is_unspaced(c)))
    ]
