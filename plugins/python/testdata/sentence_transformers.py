"""The part of sentence-transformers that encoder.py calls, with a model that counts vowels."""

import numpy as np


class SentenceTransformer:
    def __init__(self, name):
        self.vowels = "aeiou"

    def get_sentence_embedding_dimension(self):
        return len(self.vowels)

    def encode(self, texts, normalize_embeddings=False):
        rows = [np.array([1 + text.count(v) for v in self.vowels]) for text in texts]
        return np.array([r / np.linalg.norm(r) if normalize_embeddings else r for r in rows])
