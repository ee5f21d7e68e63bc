"""An example plugin: sentence vectors from any model of sentence-transformers.

Try it: msum --config plugins/python/encoder.yaml testdata/corpus/flood
"""

import functools
from typing import Annotated

from sentence_transformers import SentenceTransformer

from msum_plugin import Layers, Option, Set, serve, stage


@functools.cache
def load(model: str) -> SentenceTransformer:
    return SentenceTransformer(model)


@stage(needs=["text", "sentences"], gives=["vectors"])
def encoder(
    s: Set, model: Annotated[str, Option("a name on the Hugging Face hub, or a folder")] = ""
) -> Layers:
    """Gives each sentence its vector in a sentence-transformers model."""
    if not model:
        raise ValueError('set the option "model", to sentence-transformers/LaBSE for one')
    loaded = load(model)
    vectors = loaded.encode([s.text(x) for x in s.sentences], normalize_embeddings=True)
    dimensions = loaded.get_sentence_embedding_dimension()
    return {"vectors": {"dimensions": dimensions, "values": vectors.ravel().tolist()}}


if __name__ == "__main__":
    serve(encoder, threads=1)  # The model uses every core, and its tokenizer cannot be shared.
