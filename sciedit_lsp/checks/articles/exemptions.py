"""Where the author's choice stands, whatever the models say. They have learnt from running prose only."""

from sciedit_lsp.checks.articles.noun_phrases import Article, NounPhrase, is_numbered
from sciedit_lsp.language.sentence import FINITE_TAGS, ParsedSentence
from sciedit_lsp.language.tokens import CITATION, DISPLAY
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

_CLAUSE_LINKS = frozenset({"relcl", "acl"})
_DEGREE_WORDS = frozenset({"too", "so", "as", "how", "however"})


def is_exempt(sentence: ParsedSentence, phrase: NounPhrase) -> bool:
    if sentence.sentence.kind in (PassageKind.HEADING, PassageKind.CELL) or _is_unread(sentence, phrase):
        return True
    if phrase.article is None:
        return _is_telegraphic(sentence, phrase)
    opens_a_title = phrase.start > 0 and phrase.article.text.istitle()
    return opens_a_title or (phrase.written is Article.A and _follows_its_adjective(sentence, phrase))


def is_often_optional(sentence: ParsedSentence, phrase: NounPhrase) -> bool:
    """Whether a plural, a name or a formula takes "the" mostly depends on earlier sentences, which no model sees."""
    if phrase.written is Article.A or is_numbered(sentence, phrase):
        return False
    return phrase.is_plural or phrase.head.tag == "NNP"


def _is_telegraphic(sentence: ParsedSentence, phrase: NounPhrase) -> bool:
    if sentence.sentence.kind in (PassageKind.CAPTION, PassageKind.ITEM):
        return (phrase.start == 0 and sentence.sentence.opens_passage) or not _has_main_verb(sentence)
    is_closed = sentence.text.rstrip("”’\"')").endswith((".", "?", "!", DISPLAY, CITATION))
    return not (is_closed and phrase.start) and not _has_main_verb(sentence)


def _has_main_verb(sentence: ParsedSentence) -> bool:
    return any(
        (token.tag in FINITE_TAGS and token.dep not in _CLAUSE_LINKS) or (token.tag, token.dep) == ("VB", "ROOT")
        for token in sentence.tokens
    )


def _is_unread(sentence: ParsedSentence, phrase: NounPhrase) -> bool:
    """The models take these for formulas, but a macro may print any noun, and its article too."""
    placeholder = sentence.sentence.placeholder_at(phrase.first.start)
    if placeholder is None or not placeholder.source:
        return False
    if placeholder.kind is PlaceholderKind.NAMED_REFERENCE:
        return phrase.article is None
    return placeholder.kind in (PlaceholderKind.OPAQUE, PlaceholderKind.CODE)


def _follows_its_adjective(sentence: ParsedSentence, phrase: NounPhrase) -> bool:
    """As in "too coarse a grid"."""
    if phrase.start < 2:
        return False
    degree, adjective = sentence.tokens[phrase.start - 2 : phrase.start]
    return degree.lower in _DEGREE_WORDS and adjective.tag == "JJ"
