"""Hyphens left out of compounds, and put where none belongs."""

import re

from sciedit_lsp.language.ngrams import word_ngrams
from sciedit_lsp.language.sentence import Token
from sciedit_lsp.language.tokens import MATH
from sciedit_lsp.training.tagger.draft import Draft

_PREFIXES = "non pre re co sub multi semi quasi anti inter intra over under micro nano meta auto super spatio pseudo"
_PREFIXED = re.compile(rf"(?i:{_PREFIXES.replace(' ', '|')})(?=[a-z]{{4,}}$)")
_COMMON_STEM = 150


def add_hyphen_errors(draft: Draft) -> None:
    opened = False
    for token in draft.tokens[:-1]:
        if token.text == "-" and not draft.is_spaced(token) and not draft.is_spaced(draft.near(token, 1)):
            continues = draft.near(token, -2).text == "-"  # "state of the art" loses all its hyphens or none
            opened = opened if continues else draft.chance(_omission_rate(draft, token))
            if opened:
                draft.open_hyphen(token)
        elif token.index and token.text.isalpha() and draft.is_spaced(token):
            if draft.chance(_intrusion_rate(draft, token)):
                draft.add("-", before=token)
            elif prefix := _PREFIXED.match(token.text):
                rate = 0.35 if prefix[0].lower() in ("non", "quasi", "spatio") else 0.03 if prefix[0] == "re" else 0.1
                if draft.chance(rate) and word_ngrams().counts([(token.text[prefix.end() :],)])[0] >= _COMMON_STEM:
                    draft.split_prefix(token, prefix.end())


def _omission_rate(draft: Draft, hyphen: Token) -> float:
    before, after = draft.near(hyphen, -1), draft.near(hyphen, 1)
    if not after.text.isalpha() or not (before.text.isalnum() or before.text == MATH):
        return 0.0
    if before.lower in _PREFIXES.split() or not after.text.islower() or before.text == MATH:
        return 0.15
    return 0.5


def _intrusion_rate(draft: Draft, token: Token) -> float:
    before = draft.near(token, -1)
    if not before.text.isalnum():
        return 0.0
    if before.tag == "RB" and before.head == token.index and token.tag in ("VBN", "JJ", "VBG"):
        is_attributive = token.dep == "amod"
        if before.lower == "well":
            return 0.0 if is_attributive else 0.3
        return 0.0 if not before.lower.endswith("ly") else 0.2 if is_attributive else 0.01
    if token.dep == "prt":
        return 0.06
    if before.head == token.index and token.tag.startswith("NN") and token.dep != "compound":
        return {"compound": 0.025, "amod": 0.008, "nummod": 0.01}.get(before.dep, 0.0)
    return 0.05 if before.tag == token.tag == "NNP" else 0.0
