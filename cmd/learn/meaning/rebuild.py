"""Rebuilds the table of meanings, and the vectors that its tests expect. From the project's root:

    pip install -r cmd/learn/meaning/requirements.txt
    python cmd/learn/meaning/rebuild.py NEWS

NEWS is a folder of English articles, as .jsonl.gz files with a "text" field. It downloads
the teacher (1.9 GB), and takes about ten minutes on a core that has bfloat16 arithmetic.

A word's vector is LaBSE's for the word alone, less its language's mean, reduced to 128
dimensions of 4 bits. Rare words are drawn toward their nearest English ones. No parallel
text is used, and a rebuild matches the shipped table only up to rounding.

The teacher and the size were chosen by the mean recall, at 99% precision, of a matcher on
cosine, next best and length, on the NTREX sets of cmd/learn/match:

    paraphrase-multilingual-MiniLM-L12-v2, the whole transformer   470 MB   90.5
    LaBSE by word, 246,000 words x 128 dimensions (shipped)       19.8 MB   85.5
    LaBSE by word, 120,000 x 256                                  17.4 MB   85.2
    LaBSE by word, 246,000 x 64                                   11.9 MB   76.3
    LaBSE by word, 120,000 x 128                                   9.7 MB   81.3
    LaBSE by word, 60,000 x 128                                    4.9 MB   75.4
    MiniLM by word                                                          75.2
    The static input embeddings of LaBSE, and of MiniLM               59.9, 58.9

The last two rows hold only the words that the test has, which gives LaBSE 86.6.
"""

import argparse
from pathlib import Path

from wordfreq.chinese import SIMPLIFIED_MAP

import distil
import frequencies
import reference
import spelling
import table
import vocabulary
from teacher import Teacher

PACKAGE = Path(__file__).parents[3] / "internal/compare/meaning"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", type=Path)
    news = parser.parse_args().news

    teacher, folds = Teacher(), spelling.folding(SIMPLIFIED_MAP)
    candidates = vocabulary.candidates(frequencies.by_language(teacher, news), folds)
    words = vocabulary.choose(candidates, table.ROWS)
    data = distil.table_of(words, teacher.embed([word.written for word in words]), folds)
    (PACKAGE / "table.bin").write_bytes(data)
    reference.rewrite(PACKAGE / "testdata/vectors.tsv", data)


if __name__ == "__main__":
    main()
