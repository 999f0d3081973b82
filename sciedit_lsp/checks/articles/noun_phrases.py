"""The candidates: every noun phrase that has an article or room for one."""

from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import CITATION, DISPLAY, STAND_INS


class Article(IntEnum):
    A = 0  # or "an"
    THE = 1
    NONE = 2


ARTICLE_WORDS = {"a": Article.A, "an": Article.A, "the": Article.THE}

_PREMODIFIERS = frozenset({"amod", "compound", "nmod", "nummod", "poss", "det"})
_PREDETERMINERS = frozenset({"all", "both", "half", "such"})
_DETERMINERS = frozenset(
    """another any each either every her his its my neither no our some that their these this those whatever
    whose your 's ’s""".split()
)
_DETERMINER_TAGS = frozenset({"DT", "PRP$", "WDT", "WP$", "WP", "POS"})
_NEVER_AFTER_ARTICLE = frozenset({"VBZ", "VBP", "MD", "CC", "TO", "WRB", "WDT", "PRP"})
_INNER_TAGS = ("NN", "JJ", "VBN", "VBG", "HYPH", "CD", "RB")
_PRONOUNS = frozenset(
    "anyone anybody anything everyone everybody everything nobody none nothing someone somebody something".split()
)
_JOINERS = "-‐‑–/"
_OPENING_QUOTES = "“‘\"'"


class NounPhrase(NamedTuple):
    article: Token | None
    first: Token  # what follows the article, or would
    head: Token  # the noun, also where a formula or a number follows it: "the function _MATH_"
    root: Token  # the token by which the parser attached the phrase

    @property
    def written(self) -> Article:
        return ARTICLE_WORDS[self.article.lower] if self.article else Article.NONE

    @property
    def start(self) -> int:
        return (self.article or self.first).index

    @property
    def is_plural(self) -> bool:
        return self.head.tag in ("NNS", "NNPS")


def find_noun_phrases(sentence: ParsedSentence) -> list[NounPhrase]:
    """In the order of the text. Phrases with another determiner have no choice of article, and are left out."""
    tokens = sentence.tokens
    phrases = [_after_article(tokens, token) for token in tokens if is_article(tokens, token)]
    taken = {index for phrase in phrases for index in range(phrase.start, phrase.root.index + 1)}
    edges = _left_edges(tokens)
    for root in reversed(tokens):
        if root.index not in taken and _is_noun(root) and not _modifies_a_noun(tokens, root):
            edge = _first_word(tokens, edges[root.index], root)
            span = range(edge, root.index + 1)
            if taken.isdisjoint(span) and _has_room(tokens, edge, root):
                phrases.append(_phrase(tokens, None, _with_its_quote(tokens, edge), root))
            if not any(tokens[index].tag == "POS" for index in span):  # a possessor is a phrase of its own
                taken.update(span)
    return sorted(phrases, key=lambda phrase: phrase.start)


def phrase_at(sentence: ParsedSentence, token: Token) -> NounPhrase | None:
    """A phrase that starts here, whatever the parser says: a missing article often makes a noun look like a verb."""
    tokens = sentence.tokens
    if token.lower in ARTICLE_WORDS or token.lower in _DETERMINERS or not _is_wordlike(token):
        return None
    if _is_joined(tokens, token.index) or (token.index and tokens[token.index - 1].lower in ARTICLE_WORDS):
        return None
    words = takewhile(lambda word: word is token or word.tag.startswith(_INNER_TAGS), tokens[token.index :])
    root = next((word for word in words if _is_noun(word) and not _modifies_a_noun(tokens, word)), token)
    return _phrase(tokens, None, _with_its_quote(tokens, token.index), root)


def is_article(tokens: list[Token], token: Token) -> bool:
    """Not the letter in "vitamin A", "(a)" or "a-priori"."""
    if token.lower not in ARTICLE_WORDS or token.tag != "DT" or token.index + 1 == len(tokens):
        return False
    following = tokens[token.index + 1]
    if following.start == token.end or _is_joined(tokens, token.index):
        return False
    if token.text == "a" and _is_variable(tokens, token, following):
        return False
    if token.text.isupper() and token.index and tokens[token.index - 1].text[-1].isalnum():
        return False
    return following.text[0].isalnum() or following.text[0] in f"_({_OPENING_QUOTES}"


def is_numbered(sentence: ParsedSentence, phrase: NounPhrase) -> bool:
    """As in "Lemma 2" and "equation (3)"."""
    following = sentence.tokens[phrase.head.index + 1 : phrase.head.index + 3]
    return next((token.tag == "CD" for token in following if token.text != "("), False)


def _is_variable(tokens: list[Token], letter: Token, following: Token) -> bool:
    if _is_joined(tokens, following.index + 1):
        return False
    is_letter = len(following.text) == 1 and following.text.islower()
    return is_letter or following.tag in _NEVER_AFTER_ARTICLE or tokens[letter.head].index < letter.index


def _after_article(tokens: list[Token], article: Token) -> NounPhrase:
    first, root = tokens[article.index + 1], tokens[article.head]
    if root.index <= article.index:
        root = first
    while root.head > root.index and _modifies_a_noun(tokens, root):
        root = tokens[root.head]
    return _phrase(tokens, article, first, root)


def _phrase(tokens: list[Token], article: Token | None, first: Token, root: Token) -> NounPhrase:
    head = root
    while head.index > first.index and _is_label(head) and _is_noun(tokens[head.index - 1]):
        head = tokens[head.index - 1]
    return NounPhrase(article, first, head, root)


def _left_edges(tokens: list[Token]) -> list[int]:
    """Where the modifiers before each token begin. An adverb of the noun itself ("only") precedes the article."""
    edges = list(range(len(tokens)))
    for token in tokens:
        if token.head > token.index and (token.dep in _PREMODIFIERS or not _is_noun(tokens[token.head])):
            edges[token.head] = min(edges[token.head], edges[token.index])
    return edges


def _first_word(tokens: list[Token], edge: int, root: Token) -> int:
    while _is_joined(tokens, edge):
        edge -= 1
    while edge < root.index and tokens[edge].lower in _PREDETERMINERS:
        edge += 1
    return edge


def _has_room(tokens: list[Token], edge: int, root: Token) -> bool:
    if root.lower in _PRONOUNS or tokens[edge].text in (DISPLAY, CITATION) or not _is_wordlike(tokens[edge]):
        return False
    if any(token.tag in _DETERMINER_TAGS for token in tokens[edge : root.index]):
        return False
    if edge == 0:
        return True
    before = tokens[edge - 1]
    if before.lower in ARTICLE_WORDS or (before.lower in _DETERMINERS and before.tag in _DETERMINER_TAGS):
        return False
    return not (edge == root.index and _is_label(root) and _is_noun(before))


def _with_its_quote(tokens: list[Token], edge: int) -> Token:
    before = tokens[edge - 1]
    return before if edge and before.text in _OPENING_QUOTES and before.end == tokens[edge].start else tokens[edge]


def _is_joined(tokens: list[Token], index: int) -> bool:
    """Whether the token continues a word, as "art" and the hyphens do in "state-of-the-art"."""
    if not 0 < index < len(tokens) or tokens[index - 1].end != tokens[index].start:
        return False
    return tokens[index].text in _JOINERS or tokens[index - 1].text in _JOINERS


def _modifies_a_noun(tokens: list[Token], token: Token) -> bool:
    if token.head <= token.index or token.dep == "poss":
        return False
    return token.dep in _PREMODIFIERS or _is_joined(tokens, token.index + 1)


def _is_noun(token: Token) -> bool:
    return token.tag.startswith("NN") and _is_wordlike(token)


def _is_wordlike(token: Token) -> bool:
    return token.text[0].isalnum() or token.text in STAND_INS


def _is_label(token: Token) -> bool:
    return token.text in STAND_INS or token.tag == "CD" or len(token.text) == 1
