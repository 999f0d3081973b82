"""Phrases in the manner of the Penn Treebank, projected from the dependencies."""

from collections.abc import Iterator

from msgspec import Struct

from sciedit_lsp.language.sentence import ParsedSentence, Token

_NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS", "PRP", "EX", "WP", "WDT", "CD", "DT"})
_NOUN_ROLES = frozenset({"nsubj", "nsubjpass", "dobj", "pobj", "attr", "dative", "appos"})
_SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "csubjpass", "expl"})
_AUXILIARIES = frozenset({"aux", "auxpass"})
_SUBORDINATE_ROLES = frozenset({"ccomp", "relcl", "csubj", "csubjpass"})
# These never head a phrase of their own, so "the well-known Smith chart" is one flat noun phrase.
_FLAT_ROLES = frozenset("det predet amod compound nmod nummod quantmod aux auxpass neg prt mark case cc punct".split())
_RELATIVE_TAGS = frozenset({"WDT", "WP", "WP$", "WRB"})


class Phrase(Struct, gc=False):
    label: str  # S, SBAR, VP, NP, PP, ADJP or ADVP; for a leaf, its token's tag
    start: int  # tokens, with `end` exclusive
    end: int
    head: int
    children: "tuple[Phrase, ...]" = ()  # in order; a leaf has none
    height: int = 0  # edges down to the farthest leaf

    def walk(self) -> "Iterator[Phrase]":
        """This phrase and all phrases within it, outer ones first. Leaves are left out."""
        pending = [self]
        while pending:
            phrase = pending.pop()
            if phrase.children:
                yield phrase
                pending += reversed(phrase.children)


def phrase_tree(sentence: ParsedSentence) -> Phrase:
    """The tree has each token as one leaf. The innermost NP of a noun ends at that noun."""
    tokens = sentence.tokens
    dependents: list[list[Token]] = [[] for _ in tokens]
    for token in tokens:
        if token.head != token.index:
            dependents[token.head].append(token)
    roots = [token for token in tokens if token.head == token.index]
    top_down = list(roots)
    for token in top_down:
        top_down += dependents[token.index]
    projected: dict[int, list[Phrase]] = {}
    for token in reversed(top_down):
        projected[token.index] = _project(token, dependents[token.index], projected)
    tops = [phrase for root in roots for phrase in projected[root.index]]
    if len(tops) == 1 and tops[0].children:
        return tops[0]
    return _join("S", roots[0].index, tops) if tops else Phrase("S", 0, 0, 0)


def _project(token: Token, dependents: list[Token], projected: dict[int, list[Phrase]]) -> list[Phrase]:
    head = token.index
    leaf = Phrase(token.tag, head, head + 1, head)
    left = [phrase for one in dependents if one.index < head for phrase in projected[one.index]]
    right = [phrase for one in dependents if one.index > head for phrase in projected[one.index]]
    tag = token.tag
    if token.dep in _FLAT_ROLES:
        return [*left, leaf, *right]
    if tag.startswith("VB") or tag == "MD":
        return [_clause(token, dependents, left, leaf, right)]
    if tag in ("IN", "TO") and right:
        return [_join("PP", head, [*left, leaf, *right])]
    if tag in _NOUN_TAGS or token.dep in _NOUN_ROLES:
        base = _join("NP", head, [*left, leaf])
        return [_join("NP", head, [base, *right]) if right else base]
    if tag.startswith(("JJ", "RB")):
        return [_join("ADJP" if tag.startswith("JJ") else "ADVP", head, [*left, leaf, *right])]
    return [*left, leaf, *right]


def _clause(verb: Token, dependents: list[Token], left: list[Phrase], leaf: Phrase, right: list[Phrase]) -> Phrase:
    head = verb.index
    subjects = [one.index for one in dependents if one.dep in _SUBJECTS and one.index < head]
    auxiliaries = {one.index for one in dependents if one.dep in _AUXILIARIES and one.index < head}
    first_verb = min((index for index in auxiliaries if index > max(subjects, default=-1)), default=head)
    closing = []
    while right and not right[-1].children and right[-1].label in (".", ",", ":"):
        closing.append(right.pop())
    predicate = _join("VP", head, [leaf, *right])
    between: list[Phrase] = []
    while left and left[-1].head >= first_verb:
        between.insert(0, left.pop())
        if between[0].head in auxiliaries:
            predicate, between = _join("VP", head, [*between, predicate]), []
    rest = [*between, predicate, *reversed(closing)]
    if not subjects and verb.dep in ("conj", "acl") and not left:
        return rest[0] if len(rest) == 1 else _join("VP", head, rest)
    opener = next((one for one in dependents if one.dep == "mark" or one.tag in _RELATIVE_TAGS), None)
    if opener and opener.index < head and verb.dep != "ROOT":
        cut = sum(phrase.start <= opener.index for phrase in left)
        return _join("SBAR", head, [*left[:cut], _join("S", head, [*left[cut:], *rest])])
    clause = _join("S", head, [*left, *rest])
    return _join("SBAR", head, [clause]) if subjects and verb.dep in _SUBORDINATE_ROLES else clause


def _join(label: str, head: int, children: list[Phrase]) -> Phrase:
    start, end, height = head, head + 1, 0
    for child in children:  # Crossing dependencies can put the extremes anywhere.
        start, end, height = min(start, child.start), max(end, child.end), max(height, child.height)
    return Phrase(label, start, end, head, tuple(children), height + 1)
