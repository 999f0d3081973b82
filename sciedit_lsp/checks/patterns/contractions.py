"""Contractions (features 17 to 20). The token is the shortened part: "n't", "'s"."""

from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import before
from sciedit_lsp.language.sentence import ParsedSentence, Token

_NEVER_POSSESSIVE = frozenset("he here how it let she that there what when where who why".split())


def ending(token: Token) -> str:
    return token.lower.replace("’", "'")


def contractions(sentence: ParsedSentence) -> Iterator[Token]:
    for token in sentence.tokens:
        if "'" in token.text or "’" in token.text:
            is_verb = ending(token) == "'s" and before(sentence, token).lower in _NEVER_POSSESSIVE
            if is_verb or ending(token) in ("n't", "'ve", "'d", "'ll", "'re", "'m"):
                yield token


def negative_contractions(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in contractions(sentence) if ending(token) == "n't")


def is_or_us_contractions(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in contractions(sentence) if ending(token) == "'s")


def have_contractions(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in contractions(sentence) if ending(token) == "'ve")


def had_or_would_contractions(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in contractions(sentence) if ending(token) == "'d")
