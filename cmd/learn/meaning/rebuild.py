"""Rebuilds the table of meanings, and the vectors that its tests expect. From the project's root:

    pip install -r cmd/learn/meaning/requirements.txt
    python cmd/learn/meaning/rebuild.py NEWS

NEWS is a folder of English articles, as .jsonl.gz files with a "text" field. It downloads
the teacher (1.9 GB), and takes about ten minutes on a core that has bfloat16 arithmetic.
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
