"""Text to windows of token ids for `base`. This file imports no torch, so scoring can use it without."""

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Ids = NDArray[np.int64]


class Subwords:
    """A pretrained encoder's tokenizer, which never cuts a text and reads a literal "[SEP]" as text."""

    def __init__(self, tokenizer_json: bytes) -> None:
        self._tokenizer = Tokenizer.from_buffer(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True
        self.frame: list[int] = self._tokenizer.encode("").ids  # the opening and closing special tokens

    def __call__(self, texts: list[str]) -> list[list[int]]:
        texts = [text.encode(errors="replace").decode() for text in texts]  # half of a surrogate pair has no UTF-8
        return [encoding.ids for encoding in self._tokenizer.encode_batch_fast(texts, add_special_tokens=False)]

    def turns(self, texts: list[str]) -> list[list[int]]:
        """Each text's ids and then the closing token, so that an empty turn has a token too."""
        return [[*ids, self.frame[-1]] for ids in self(texts)]


def window_counts(lengths: Ids, size: int) -> Ids:
    """For each turn, the fewest windows that hold it, in `size` tokens with an opening one."""
    return -(-lengths // (size - 1))


def window_sizes(lengths: Ids, size: int) -> Ids:
    """How many tokens each window takes, when each turn is split evenly."""
    counts = window_counts(lengths, size)
    rank = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
    return np.repeat(lengths // counts, counts) + (rank < np.repeat(lengths % counts, counts))
