"""The same token twice in a row (feature 35). The token is the second one."""

from collections.abc import Iterator
from itertools import pairwise

from sciedit_lsp.language.sentence import ParsedSentence, Token


def repeated_tokens(sentence: ParsedSentence) -> Iterator[Token]:
    return (second for first, second in pairwise(sentence.tokens) if first.lower == second.lower)
