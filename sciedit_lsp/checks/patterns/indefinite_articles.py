"""An indefinite article that does not suit the next sound (feature 34)."""

from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after
from sciedit_lsp.language.pronunciation import indefinite_article
from sciedit_lsp.language.sentence import ParsedSentence, Token


def articles_against_sound(sentence: ParsedSentence) -> Iterator[Token]:
    for token in sentence.tokens[:-1]:
        if token.lower in ("a", "an") and indefinite_article(sentence, after(sentence, token)) not in (
            None,
            token.lower,
        ):
            yield token
