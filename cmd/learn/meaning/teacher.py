"""The transformer that gives each word its vector."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/LaBSE"
# Attention grows with the square of a pass, and a shorter one wastes the matrix kernels.
PIECES_IN_A_PASS = 256
# With as many pieces, a word takes capitals only if their rank is this many times better.
CASES = ((str, 1), (str.capitalize, 2), (str.upper, 8))


class Teacher:
    """LaBSE (Feng et al. 2022), a BERT that was trained to find translations."""

    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self.model = AutoModel.from_pretrained(MODEL, dtype=torch.bfloat16).eval()
        # Its word pieces, the commonest first after single characters.
        self.pieces: list[str] = self.tokenizer.convert_ids_to_tokens(range(len(self.tokenizer)))

    def inputs(self, pieces: Sequence[int]) -> NDArray[np.float32]:
        """Returns the vectors that pieces enter the model with, which tell their language."""
        rows = self.model.embeddings.word_embeddings.weight.detach()[list(pieces)]
        return np.asarray(rows.float())

    def tokenize(self, words: Sequence[str]) -> list[list[int]]:
        """Returns each word's pieces, in the letter case that the model knows best."""
        unknown = self.tokenizer.unk_token_id
        best = [(math.inf, 0, [unknown])] * len(words)
        for case, handicap in CASES:
            split = self.tokenizer([case(word) for word in words], add_special_tokens=False)
            best = [
                min(old, (len(ids), handicap * max(ids), ids)) if set(ids) - {unknown} else old
                for old, ids in zip(best, split["input_ids"], strict=True)
            ]
        return [ids for _, _, ids in best]

    def embed(self, words: Sequence[str]) -> NDArray[np.float32]:
        """Returns for each word, read alone, the mean of its pieces in the last layer."""
        pieces = self.tokenize(words)
        vectors = np.zeros((len(words), self.model.config.hidden_size), np.float32)
        by_length = sorted(range(len(words)), key=lambda word: len(pieces[word]))
        for length, group in itertools.groupby(by_length, lambda word: len(pieces[word])):
            while batch := list(itertools.islice(group, PIECES_IN_A_PASS // length)):
                vectors[batch] = self._read_apart(torch.tensor([pieces[word] for word in batch]))
        return vectors

    def _read_apart(self, words: torch.Tensor) -> NDArray[np.float32]:
        """Reads words of one length as one sequence, in which each sees only itself and a
        shared [CLS] and [SEP]. That takes 0.6 of the time of a sequence for each."""
        count, length = words.shape
        marks = torch.tensor([self.tokenizer.cls_token_id, self.tokenizer.sep_token_id])
        ids = torch.cat([marks, words.flatten()])[None]
        places = torch.tensor([[0, length + 1, *list(range(1, length + 1)) * count]])
        owners = torch.cat([torch.tensor([-1, -1]), torch.arange(count).repeat_interleave(length)])
        sees = (owners[:, None] == owners) | (owners == -1)
        mask = torch.where(sees, 0, -torch.inf).to(self.model.dtype)[None, None]
        with torch.inference_mode():
            states = self.model.embeddings(ids, torch.zeros_like(ids), places)
            states = self.model.encoder(states, attention_mask=mask).last_hidden_state
        return np.asarray(states[0, len(marks) :].float().reshape(count, length, -1).mean(1))
