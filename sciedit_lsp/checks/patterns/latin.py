"""Latin abbreviations (features 40 to 44)."""

from collections.abc import Iterator

from sciedit_lsp.language.sentence import ParsedSentence, Token


def versus_without_dot(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "vs")


def versus_with_dot(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "vs.")


def id_est_without_dots(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "ie", "ie.", "i.e")


def id_est_with_dots(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "i.e.")


def exempli_gratia_without_dots(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "eg", "eg.", "e.g")


def _written(sentence: ParsedSentence, *forms: str) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.lower in forms and token.text[1:].islower())
