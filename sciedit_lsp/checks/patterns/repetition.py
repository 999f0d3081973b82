"""The same token twice in a row (feature 35). The token is the second one."""

from collections.abc import Iterator
from itertools import pairwise

from sciedit_lsp.language.sentence import ParsedSentence, Token


def repeated_tokens(sentence: ParsedSentence) -> Iterator[Token]:
    return (second for first, second in pairwise(sentence.tokens) if first.lower == second.lower)


def repeated_pairs(sentence: ParsedSentence) -> Iterator[Token]:
    """The first word of the second pair, as in "of the of the"."""
    tokens = sentence.tokens
    for first, third in zip(tokens, tokens[2:-1], strict=False):
        if first.lower == third.lower and tokens[first.index + 1].lower == tokens[third.index + 1].lower:
            yield third
