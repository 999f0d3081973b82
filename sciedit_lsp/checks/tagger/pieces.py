"""From tokens to the encoder's word pieces, in training and in checking."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from sciedit_lsp.language.tokens import STAND_INS

START, END = "<s>", "</s>"
_PLAIN_MARKS = str.maketrans("’‘“”‐‑", "''\"\"--")
_PIECES_PER_TOKEN = 8
_LETTERS_PER_TOKEN = 64


def spelled(token: str, *, spaced: bool) -> str:
    """A token as the encoder's tokenizer is given it."""
    return " " * spaced + token[:_LETTERS_PER_TOKEN].translate(_PLAIN_MARKS).encode(errors="replace").decode()


class PieceCutter:
    def __init__(self, path: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(path)).compile()
        self._cut = lru_cache(maxsize=20_000)(self._cut_token)
        self._whole = {piece: self._tokenizer.token_to_id(piece) or 0 for piece in (START, END, *STAND_INS)}
        self.start, self.end = self._whole[START], self._whole[END]

    def cut(self, tokens: Iterable[tuple[str, bool]]) -> list[tuple[int, ...]]:
        """The pieces of each token, which comes with whether a space precedes it."""
        return [self._cut(token, spaced) for token, spaced in tokens]

    def _cut_token(self, token: str, spaced: bool) -> tuple[int, ...]:
        if token in STAND_INS:
            return (self._whole[token],)
        pieces = self._tokenizer.encode(spelled(token, spaced=spaced), add_special_tokens=False).ids
        return tuple(pieces[:_PIECES_PER_TOKEN])
