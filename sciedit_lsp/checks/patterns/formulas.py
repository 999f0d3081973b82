"""Formulas in the sentence (feature 22)."""

from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import DISPLAY, MATH


def formulas_before_dots(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.text in (MATH, DISPLAY) and after(sentence, token).text == ".")


def displays(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.text == DISPLAY)
