"""Capital letters (features 15, 16 and 21)."""

from collections.abc import Iterator

from sciedit_lsp.language.sentence import ParsedSentence, Token


def capital_van(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.text == "Van")


def lower_case_van(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.text == "van")


def lower_case_start(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens[:1] if token.text[0].islower())
