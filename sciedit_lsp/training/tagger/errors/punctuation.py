"""Commas, semicolons and colons."""

from sciedit_lsp.language.sentence import FINITE_TAGS, Token
from sciedit_lsp.language.tokens import CITATION, DISPLAY, MATH
from sciedit_lsp.training.tagger.draft import Draft

_SET_OFF = frozenset("which where while whereas but and or respectively thus thereby so although who then".split())
_LEADS_ON = frozenset("that although though but since because and if including while whereas where as".split())
_OPENS_A_MODIFIER = frozenset("if when because such whether which where what how than as who".split())


def add_punctuation_errors(draft: Draft) -> None:
    for token in draft.tokens[1:-1]:
        before = draft.near(token, -1)
        if before.text == DISPLAY:
            continue
        if token.text == ",":
            if draft.chance(_omission_rate(draft, token)):
                draft.omit(token)
            elif draft.chance(0.006):
                draft.confuse(token, ";")
        elif token.text in (";", ":") and draft.is_spaced(draft.near(token, 1)):
            if draft.chance(0.35 if token.text == ";" else 0.05):
                draft.confuse(token, ",")
            elif token.text == ":" and draft.chance(0.2):
                draft.omit(token)
        elif draft.is_spaced(token) and before.text not in ",;:(-–—":
            if draft.chance(_intrusion_rate(draft, token)):
                draft.add(",", before=token)
            elif draft.chance(_colon_rate(before, token)):
                draft.add(":", before=token)


def _omission_rate(draft: Draft, comma: Token) -> float:
    before, after = draft.near(comma, -1), draft.near(comma, 1)
    if after.lower in _SET_OFF:
        return 0.4
    if before.text == after.text == MATH or before.tag == after.tag == "CD":
        return 0.08
    head = draft.head(comma)
    in_list = head.index < comma.index and any(
        later.dep == "conj" and later.head == head.index for later in draft.tokens[comma.index :]
    )
    if in_list:
        return 0.04
    return 0.4 if head.index > comma.index else 0.25


def _intrusion_rate(draft: Draft, token: Token) -> float:
    before = draft.near(token, -1)
    if token.lower == "that":
        return 0.01 if before.lower in ("such", "so", "and") else 0.1
    if token.text in (CITATION, DISPLAY):
        return 0.08
    if before.index == 0 and before.lower in _LEADS_ON | {"then", "let", "here"}:
        return 0.12
    if before.lower in _LEADS_ON:
        return 0.02
    if token.dep == "cc":
        return 0.04
    if _follows_its_subject(draft, token):
        return 0.05 if token.index > 4 else 0.01
    if token.lower in _OPENS_A_MODIFIER:
        return 0.04
    return 0.008 if token.dep in ("prep", "acl", "aux") or token.text == "(" else 0.001


def _follows_its_subject(draft: Draft, token: Token) -> bool:
    if token.tag not in FINITE_TAGS:
        return False
    verb = draft.sentence.main_verb(token).index
    subjects = (one for one in draft.tokens[: token.index] if one.head == verb and "subj" in one.dep)
    return any(subject.tag not in ("PRP", "WDT") for subject in subjects)


def _colon_rate(before: Token, token: Token) -> float:
    leads_on = before.tag in ("IN", "TO") or before.tag.startswith("VB")
    if token.text == DISPLAY:
        return 0.2 if leads_on else 0.02
    return 0.02 if before.lower in ("are", "include", "includes", "including", "as", "namely") else 0.0
