"""An msum plugin that gives ranks. msum_plugin.py has the type of every layer."""

from collections import Counter
from typing import Annotated

from msum_plugin import Layers, Option, Set, serve, stage


@stage(name="plugin", needs=["sentences", "terms"], gives=["ranks"])
def run(
    s: Set,
    decay: Annotated[float, Option("what each paragraph further down keeps", range=(0, 1))] = 0.85,
) -> Layers:
    """Ranks early sentences with frequent terms first."""
    # To read the words themselves, add "text" to needs and call s.text(sentence).
    terms = [s.terms_of(i) for i in range(len(s.sentences))]
    counts = Counter(term for own in terms for term in own)
    ranks = []
    for sentence, own in zip(s.sentences, terms, strict=True):
        frequency = sum(counts[term] for term in own) / max(len(own), 1)
        ranks.append(frequency * decay ** sentence["paragraph"])
    return {"ranks": ranks}


if __name__ == "__main__":
    serve(run)
