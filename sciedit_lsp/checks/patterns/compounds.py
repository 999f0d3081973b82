"""Terms of two parts, which may be written solid, with a hyphen or apart."""

from collections.abc import Iterator
from functools import lru_cache

from sciedit_lsp.checks.patterns.neighbours import after, continues_compound, in_compound, starts_compound
from sciedit_lsp.language.sentence import ParsedSentence, Token

PREFIXES = frozenset(
    """anti auto bi bio co counter de electro hetero hyper infra inter intra macro magneto meta micro mid mono multi
    nano neuro non opto over photo poly post pre pseudo quasi re semi socio spatio sub super thermo tri ultra un
    under""".split()
)
_PARTICLES = frozenset({"up", "off", "out", "on", "in"})
_COMMON_LEVEL = 35
# With a hyphen these are other words.
_OTHER_MEANING = frozenset(
    """coop recollect recount recover recreat refer reform relay release remark repair replace represent repress
    research resent reserv resid resign resolv resort restor retreat review unioniz""".split()
)


def hyphenated_terms(sentence: ParsedSentence) -> Iterator[tuple[Token, Token]]:
    """Only those with exactly two parts."""
    for hyphen in sentence.tokens[1:-1] if "-" in sentence.text else ():
        if hyphen.text == "-":
            first, second = sentence.tokens[hyphen.index - 1], sentence.tokens[hyphen.index + 1]
            is_tight = first.end + 1 == second.start and _is_word(first) and _is_word(second)
            if is_tight and not continues_compound(sentence, first) and not starts_compound(sentence, second):
                yield first, second


def solid_terms(sentence: ParsedSentence) -> Iterator[Token]:
    for token in sentence.tokens:
        if len(token.text) > 4 and has_two_parts(token.lower) and _is_word(token) and not in_compound(sentence, token):
            yield token


def open_terms(sentence: ParsedSentence) -> Iterator[tuple[Token, Token]]:
    """A noun and the noun or adjective before it."""
    for second in sentence.tokens[1:]:
        if second.tag in ("NN", "NNS"):
            first = sentence.tokens[second.index - 1]
            is_modifier = first.tag in ("NN", "JJ", "JJR", "CD") or first.lower == "data"
            is_pair = is_modifier and _is_word(first) and _is_word(second)
            if is_pair and not continues_compound(sentence, first) and not starts_compound(sentence, second):
                yield first, second


def is_before_noun(sentence: ParsedSentence, last: Token) -> bool:
    following = after(sentence, last)
    if following.tag == "JJ":
        following = after(sentence, following)
    return following.tag in ("NN", "NNS") and following.text.isalpha()


@lru_cache(maxsize=20_000)
def has_two_parts(word: str) -> bool:
    from sciedit_lsp.language.lexicon import is_known, look_up

    def is_common(part: str) -> bool:
        return len(part) > 2 and 0 < look_up(part).level <= _COMMON_LEVEL

    if not word.isalpha() or len(word) > 30 or any(word.startswith(stem) for stem in _OTHER_MEANING):
        return False
    for first, second in ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1)):
        if first in PREFIXES and len(second) > 2 and is_known(second):
            return True
        if (first in _PARTICLES or is_common(first)) and (second in _PARTICLES or is_common(second)):
            return True
    return False


def _is_word(token: Token) -> bool:
    return token.text.isalpha() and token.text[1:].islower()
