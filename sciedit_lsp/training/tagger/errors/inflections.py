"""Noun number, agreement, verb forms, and adjectives for adverbs."""

from sciedit_lsp.checks.tagger.labels import ADJECTIVE, ADVERB, OTHER_PERSON, PLURAL, SINGULAR
from sciedit_lsp.language.derivation import adjective_of, adverb_of
from sciedit_lsp.language.inflection import inflect, other_number, other_person
from sciedit_lsp.language.sentence import Token
from sciedit_lsp.training.tagger.draft import Draft

_OTHER_DEMONSTRATIVE = {"this": "these", "these": "this", "those": "that"}
_ASKS_FOR_A_PLURAL = frozenset("these those several many various different both all other few multiple some".split())


def add_inflection_errors(draft: Draft) -> None:
    for token in draft.tokens:
        if not token.text.isalpha() or not token.text[1:].islower():
            continue
        if token.tag in ("NN", "NNS"):
            _change_number(draft, token)
        elif token.tag.startswith("VB"):
            _change_verb(draft, token)
        elif token.lower in _OTHER_DEMONSTRATIVE and draft.chance(0.02 if token.lower == "this" else 0.06):
            draft.confuse(token, _OTHER_DEMONSTRATIVE[token.lower])
        elif token.tag == "RB" and token.lower.endswith("ly") and draft.chance(0.06):
            draft.miswrite(token, adjective_of(token.text), ADVERB)
        elif token.tag == "JJ" and draft.chance(0.006):
            draft.miswrite(token, adverb_of(token.text), ADJECTIVE)


def _change_number(draft: Draft, noun: Token) -> None:
    """Most often where the sentence shows the number, since elsewhere either form may be right."""
    modifiers = [child for child in draft.sentence.children(noun) if child.index < noun.index]
    if noun.tag == "NNS":
        is_counted = any(child.dep == "nummod" or child.lower in _ASKS_FOR_A_PLURAL for child in modifiers)
        rate = 0.14 if is_counted else 0.05 if any(child.dep == "det" for child in modifiers) else 0.09
    else:
        rate = 0.015 if noun.dep == "compound" else 0.02 if any(child.lower == "the" for child in modifiers) else 0.04
    if draft.chance(rate):
        draft.miswrite(noun, other_number(noun.text, noun.tag), PLURAL if noun.tag == "NNS" else SINGULAR)


def _change_verb(draft: Draft, verb: Token) -> None:
    if verb.tag in ("VBZ", "VBP") or (verb.tag == "VBD" and verb.lower in ("was", "were")):
        if draft.chance(0.03 if draft.near(verb, -1).tag == "PRP" else 0.1):
            draft.miswrite(verb, other_person(verb.text), OTHER_PERSON)
            return
        rates = {} if verb.tag == "VBD" else {"VBG": 0.005}
    elif verb.tag == "VBN":
        rates = {"VB": 0.045, "VBG": 0.008, "VBD": 0.02, "VBZ": 0.003}
    elif verb.tag == "VBG":
        rates = {"VB": 0.06 if verb.dep in ("pcomp", "csubj", "advcl") else 0.025, "VBN": 0.012}
    elif verb.tag == "VB":
        rates = {"VBZ": 0.018, "VBN": 0.018, "VBG": 0.018}
    else:
        return
    right = "VB" if verb.tag == "VBP" else verb.tag
    for tag, rate in rates.items():
        if draft.chance(rate) and (wrong := inflect(verb.text, tag)) and inflect(wrong, right) == verb.text:
            draft.miswrite(verb, wrong, right)
