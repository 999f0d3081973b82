from collections.abc import Iterator

from sciedit_lsp.checks.patterns.indefinite_articles import articles_against_sound
from sciedit_lsp.checks.patterns.neighbours import after, before, in_compound, starts_compound
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.sentence import ParsedSentence, Token

_NEVER_AFTER_AN_ARTICLE = frozenset(
    """a along also an and are as at be each equals if implies in into is it its of on onto or our that the this to
    under unless until using we""".split()
)
_TAKES_A_LETTER = frozenset("chlorophyll constant letter panel parameter variable".split())


class AOrAn(SentenceRule):
    r"""The article "a" stands before a vowel sound, or "an" before a consonant sound.

    The sound decides, not the letter: "an hour", "a unit", "an SVM", "an 8-bit word", "an $n$-gram". Words that
    people pronounce in two ways, such as "SQL", take either article.

    Before: Let $A$ be a $n \times n$ matrix.

    After: Let $A$ be an $n \times n$ matrix.
    """

    name = "a-or-an"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for token in articles_against_sound(sentence):
            if _is_article(sentence, token):
                right, sound = ("an", "vowel") if token.lower == "a" else ("a", "consonant")
                message = f"Write “{right}” here: the next word is spoken with a {sound} sound first."
                new = match_case(right, token.text)
                yield rewrite(self, token.start, token.text, new, message=message, safe=True, confidence=0.95)


def _is_article(sentence: ParsedSentence, token: Token) -> bool:
    """The letter also names variables, panels and types."""
    previous, following = before(sentence, token), after(sentence, token)
    if token.text == "AN" or following.start == token.end or in_compound(sentence, token):
        return False
    if token.text[0] == "A" and previous.text not in ("", ":", "(", '"', "“"):
        return False
    if following.text in _NEVER_AFTER_AN_ARTICLE and not starts_compound(sentence, following):
        return after(sentence, following).lower in ("priori", "posteriori", "situ", "vitro", "vivo", "silico")
    if token.lower == "an":
        return True
    is_name = previous.lower in _TAKES_A_LETTER or previous.text in ("=", "the") or following.tag in ("VBZ", "MD")
    return token.tag == "DT" and not is_name
