"""The sparse features of a noun phrase. They never show its article, so they are the same for right and wrong ones.

A phrase has a few dozen facts. A feature is one fact or a conjunction of them, and is known by a 32-bit key.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.articles.noun_phrases import ARTICLE_WORDS, NounPhrase
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import MATH
from sciedit_lsp.language.wordnet import noun_sense


class _Facts(NamedTuple):
    nothing: str
    left1: str  # the words before the article's place
    left2: str
    left3: str
    left_tag1: str
    left_tag2: str
    first: str  # the words after it
    second: str
    third: str
    first_tag: str
    second_tag: str
    first_case: str
    head: str
    number: str  # the head's tag
    head_case: str
    ending: str
    modifier: str  # the word before the head
    adjective: str
    right1: str  # the words after the head
    right2: str
    right3: str
    right_tag1: str
    right_tag2: str
    words: str
    tags: str
    role: str
    governor: str
    governor_tag: str
    governor_role: str
    governor_article: str  # of the noun that this phrase is joined to or completes
    grandparent: str
    complement: str  # what follows the head and depends on it
    complement_head: str
    entity: str
    category: str
    hypernym: str
    far_hypernym: str
    repeated: str
    mathematical: str


# By group. A space separates features, and a plus joins the facts of one.
_GROUPS = {
    "word": "nothing left1 left2 first second right1 right2 modifier adjective first_case+head_case+number",
    "n-gram": """left1+left2 left1+left2+left3 left1+first left1+left2+first left1+first+second first+second
        first+second+third left1+number left1+left2+number first+number adjective+number right1+number
        right1+right2+number right1+right2+right3 left1+right1+number first+right1 first+left_tag1""",
    "tag": """left_tag1+number left_tag1+left_tag2+number left_tag1+first_tag+second_tag left1+first_tag+number
        right_tag1+right_tag2+number right1+right_tag2+number left_tag1+right_tag1+number ending+number""",
    "phrase": """words left1+words words+right1 left1+words+right1 tags tags+right1 tags+left1 tags+head
        tags+first_case+head_case tags+role+complement repeated+number+role mathematical+number+role""",
    "head": """head head+left1 head+left1+left2 head+right1 head+right1+right2 head+left1+right1 head+modifier
        head+first head+first_tag head+right_tag1 head+left_tag1 head+head_case+right_tag1 head+mathematical""",
    "dependency": """role+number role+head role+governor+number governor+head governor+grandparent+number
        grandparent+head role+governor_tag+governor_role+number role+governor_article+number
        role+governor_article+left1+first_tag complement+number complement+head complement_head+head
        complement+left1+number role+governor+complement""",
    "entity": "entity+number+tags entity+head_case+left1",
    "category": "category+number+first_tag category+number+left1 category+number+complement",
    "hypernym": "hypernym+number far_hypernym+number far_hypernym+number+first_tag hypernym+right1+number",
}
TEMPLATES = [template for group in _GROUPS.values() for template in group.split()]

_FAR_HYPERNYM_DEPTH = 5
_LONGEST_TAG_PATTERN = 4
_COMPLEMENTS = frozenset({"prep", "relcl", "acl", "appos", "ccomp", "nummod", "case"})
_EDGE = Token(-1, "", "", 0, 0, "", "", -1, "")
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def _multipliers() -> NDArray[np.uint64]:
    """A fixed odd number for each fact of each template, so that one matrix product hashes all features."""
    table = np.zeros((len(_Facts._fields), len(TEMPLATES)), dtype=np.uint64)
    for column, template in enumerate(TEMPLATES):
        for fact in template.split("+"):
            table[_Facts._fields.index(fact), column] = crc32(f"{template} {fact}".encode()) | 1
    return table * _MIXER


_MULTIPLIERS = _multipliers()


def feature_keys(sentence: ParsedSentence, phrases: Sequence[NounPhrase]) -> NDArray[np.uint32]:
    """A row for each phrase, a column for each template."""
    tokens = sentence.tokens
    dependents: dict[int, list[Token]] = {}
    for token in tokens:
        dependents.setdefault(token.head, []).append(token)
    codes = [_code(fact) for phrase in phrases for fact in _facts(sentence, phrase, dependents)]
    facts = np.array(codes, dtype=np.uint64).reshape(len(phrases), len(_Facts._fields))
    keys: NDArray[np.uint32] = (facts @ _MULTIPLIERS >> np.uint64(32)).astype(np.uint32)
    return keys


@lru_cache(maxsize=8192)
def _code(fact: str) -> int:
    return crc32(fact.encode(errors="replace"), 1)


def _facts(sentence: ParsedSentence, phrase: NounPhrase, dependents: dict[int, list[Token]]) -> _Facts:
    tokens, head, root, start = sentence.tokens, phrase.head, phrase.root, phrase.start
    left3, left2, left1 = [_EDGE, _EDGE, _EDGE, *tokens[max(start - 3, 0) : start]][-3:]
    first, second, third, *_ = *tokens[phrase.first.index : phrase.first.index + 3], _EDGE, _EDGE
    right1, right2, right3, *_ = *tokens[head.index + 1 : head.index + 4], _EDGE, _EDGE, _EDGE
    modifiers = tokens[first.index : head.index]
    governor = tokens[root.head] if root.head != root.index else _EDGE
    grandparent = tokens[governor.head] if governor is not _EDGE else _EDGE
    partner = grandparent if governor.dep == "prep" else governor
    complement = _complement(root, dependents)
    sense = noun_sense(head.lower)
    hypernyms = sense.hypernyms if sense and sense.hypernyms else ("",)
    opening = first if start == 0 else None
    return _Facts(
        "",
        left1.lower,
        left2.lower,
        left3.lower,
        left1.tag,
        left2.tag,
        first.lower,
        second.lower,
        third.lower,
        "" if first is head else first.tag,
        second.tag,
        _case(first, opening),
        head.lower,
        MATH if head.text == MATH else head.tag,
        _case(head, opening),
        head.lower[-3:],
        modifiers[-1].lower if modifiers else "",
        next((token.lower for token in reversed(modifiers) if token.tag.startswith("JJ")), ""),
        right1.lower,
        right2.lower,
        right3.lower,
        right1.tag,
        right2.tag,
        " ".join([token.lower for token in (*modifiers, head)]),
        " ".join([token.tag for token in (*modifiers[:_LONGEST_TAG_PATTERN], head)]),
        root.dep,
        governor.lower,
        governor.tag,
        governor.dep,
        next((one.lower for one in dependents.get(partner.index, ()) if _is_other_article(one, phrase)), partner.tag),
        grandparent.lower,
        complement.lower if complement.dep == "prep" else f"{complement.dep} {complement.tag}",
        next((one.lower for one in dependents.get(complement.index, ()) if one.dep == "pobj"), complement.lower),
        head.entity or first.entity,
        sense.category if sense else "",
        hypernyms[0],
        hypernyms[-_FAR_HYPERNYM_DEPTH:][0],
        str(sentence.text.find(head.lower, 0, tokens[start].start) >= 0),
        str(MATH in sentence.text),
    )


def _complement(root: Token, dependents: dict[int, list[Token]]) -> Token:
    following = (token for token in dependents.get(root.index, ()) if token.index > root.index)
    return next((token for token in following if token.dep in _COMPLEMENTS), _EDGE)


def _is_other_article(token: Token, phrase: NounPhrase) -> bool:
    return token.lower in ARTICLE_WORDS and token is not phrase.article


def _case(token: Token, opening: Token | None) -> str:
    """The capital of a sentence's first word would tell that no article precedes it."""
    text = token.text
    if text.isalpha() and (text.islower() or text.istitle()):
        return "opening" if token is opening else "lower" if text.islower() else "title"
    return "upper" if text.isupper() else "digit" if text[0].isdigit() else "mixed"
