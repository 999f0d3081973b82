"""Displayed formulas as parts of a sentence."""

import re
from collections.abc import Iterator

from sciedit_lsp.checks.patterns.formulas import displays
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import DISPLAY

_RULES_AND_CASES = re.compile(r"\\begin ?\{(?:mathpar|(?:sub)?numcases)")
# Diagrams and proof trees take no punctuation, and in cases it often stands on each line, before the end.
# A question has its mark, and the dots of a list that trails off may stand for one.
_PUNCTUATED_OTHERWISE = re.compile(
    r"tikz|xymatrix|\{CD\}|includegraphics|\\infer|\\ce\b|\\qed|[.,;][\s\\&}]*(?:\\end|\\right\.|\\nonumber|\\label)"
    r"|(?:\?|,\s*(?:\\l?dotsc?|\.\.\.))[\s}]*(?:\\label|\\end\{\w+\*?\}\Z|\\\]|\$\$)"
)


def displayed_formulas(sentence: ParsedSentence) -> Iterator[Token]:
    """Those in the author's own environments and shorthands too, but no pages of inference rules."""
    if DISPLAY in sentence.text:
        for token in displays(sentence):
            placeholder = sentence.sentence.placeholder_at(token.start)
            if placeholder is None or not _RULES_AND_CASES.match(placeholder.source):
                yield token


def can_take_punctuation(sentence: ParsedSentence, display: Token) -> bool:
    placeholder = sentence.sentence.placeholder_at(display.start)
    return placeholder is None or not _PUNCTUATED_OTHERWISE.search(placeholder.source)
