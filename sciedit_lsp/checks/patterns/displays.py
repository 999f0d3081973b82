"""Displayed formulas as parts of a sentence."""

import re
from collections.abc import Iterator

from sciedit_lsp.checks.patterns.formulas import displays
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import DISPLAY

_FORMULA = re.compile(
    r"\$|\\\[|\\begin ?\{(?:sub)?(?:equation|align|flalign|eqnarray|gather|multline|displaymath|dmath|IEEEeqnarray)"
)
# Diagrams and proof trees take no punctuation, and in cases it often stands on each line, before the end.
_PUNCTUATED_OTHERWISE = re.compile(
    r"tikz|xymatrix|\{CD\}|includegraphics|\\infer|\\ce\b|\\qed|[.,;][\s\\&}]*(?:\\end|\\right\.|\\nonumber|\\label)"
)


def displayed_formulas(sentence: ParsedSentence) -> Iterator[Token]:
    """Not the listings and quotations that are set off in the same way."""
    if DISPLAY in sentence.text:
        for token in displays(sentence):
            placeholder = sentence.sentence.placeholder_at(token.start)
            if placeholder is None or _FORMULA.match(placeholder.source):
                yield token


def can_take_punctuation(sentence: ParsedSentence, display: Token) -> bool:
    placeholder = sentence.sentence.placeholder_at(display.start)
    return placeholder is None or not _PUNCTUATED_OTHERWISE.search(placeholder.source)
