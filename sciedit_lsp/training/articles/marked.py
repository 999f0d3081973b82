"""Parsed sentences whose article errors are known."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from sciedit_lsp.checks.articles.noun_phrases import ARTICLE_WORDS, Article
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import words_of
from sciedit_lsp.training.datasets.alignment import token_edits
from sciedit_lsp.training.datasets.edited import EditedSentence

if TYPE_CHECKING:
    from sciedit_lsp.language.parser import Parser

_CLASSES = ARTICLE_WORDS | {"": Article.NONE}


class MarkedSentence(Struct, array_like=True):
    parsed: ParsedSentence
    corrections: dict[int, Article]  # by the token that is the wrong article, or that a missing one precedes


def mark(sentences: Iterable[EditedSentence], parser: "Parser") -> list[MarkedSentence]:
    edited = [sentence for sentence in sentences if sentence.before.text]
    parses = parser.parse([sentence.before for sentence in edited])
    return [MarkedSentence(parsed, _corrections(sentence)) for parsed, sentence in zip(parses, edited, strict=True)]


def _corrections(sentence: EditedSentence) -> dict[int, Article]:
    """A change between "a" and "an" is none: they are one class."""
    edits = token_edits(words_of(sentence.before.text), words_of(sentence.after.text))
    changes = ((edit.index, _CLASSES.get(edit.old.lower()), _CLASSES.get(edit.new.lower())) for edit in edits)
    return {index: new for index, old, new in changes if old is not None and new is not None and old != new}
