"""Where no article is asked for, whatever the models say. They have learnt from running prose only."""

from sciedit_lsp.checks.articles.noun_phrases import NounPhrase
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import CITATION, DISPLAY
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

_FINITE_TAGS = frozenset({"VBZ", "VBP", "VBD", "MD"})
_CLAUSE_LINKS = frozenset({"relcl", "acl"})
_UNREAD = (PlaceholderKind.OPAQUE, PlaceholderKind.CODE, PlaceholderKind.NAMED_REFERENCE)


def may_go_without_article(sentence: ParsedSentence, phrase: NounPhrase) -> bool:
    return _is_telegraphic(sentence, phrase) or _is_unread(sentence, phrase.first)


def _is_telegraphic(sentence: ParsedSentence, phrase: NounPhrase) -> bool:
    kind = sentence.sentence.kind
    if kind in (PassageKind.HEADING, PassageKind.CELL):
        return True
    if kind in (PassageKind.CAPTION, PassageKind.ITEM):
        return (phrase.start == 0 and sentence.sentence.opens_passage) or not _has_main_verb(sentence)
    is_closed = sentence.text.rstrip("”’\"')").endswith((".", "?", "!", DISPLAY, CITATION))
    return not (is_closed and phrase.start) and not _has_main_verb(sentence)


def _has_main_verb(sentence: ParsedSentence) -> bool:
    return any(
        (token.tag in _FINITE_TAGS and token.dep not in _CLAUSE_LINKS) or (token.tag, token.dep) == ("VB", "ROOT")
        for token in sentence.tokens
    )


def _is_unread(sentence: ParsedSentence, token: Token) -> bool:
    """A macro may print its own article, or a name that takes none."""
    placeholder = sentence.sentence.placeholder_at(token.start)
    return placeholder is not None and placeholder.kind in _UNREAD and bool(placeholder.source)
