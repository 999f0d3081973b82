"""Prepositions and other small words: wrong, left out, added or out of order."""

from sciedit_lsp.checks.tagger.labels import PREPOSITIONS
from sciedit_lsp.language.sentence import Token
from sciedit_lsp.training.tagger.draft import Draft

# What is written for each preposition; one that is listed twice is twice as likely.
_WRONG_PREPOSITIONS = {
    "of": "for for in in on to from about with",
    "in": "on on on at at of of to for into with by",
    "on": "in in in of of at to for from about",
    "at": "in in in on on to for",
    "to": "for for with with in on of at into from",
    "for": "of of to to in in on at with",
    "with": "to to by by of in on for",
    "by": "with with from in on of through",
    "from": "of of to by in with than",
    "as": "like like by to for with than",
    "into": "in in to to on",
    "about": "of on for",
    "between": "of among in",
    "among": "between in of",
    "over": "on in",
    "under": "in at on",
    "during": "in at for",
    "within": "in into",
}
# Each right word, with what is written for it and how often.
_CONFUSIONS = {
    "than": ("then then that as from", 0.15),
    "then": ("than", 0.04),
    "affect": ("effect", 0.3),
    "affects": ("effects", 0.3),
    "effect": ("affect", 0.08),
    "effects": ("affects", 0.06),
    "principal": ("principle", 0.4),
    "principle": ("principal", 0.3),
    "lose": ("loose loss", 0.5),
    "loose": ("lose", 0.3),
    "loss": ("lost lose", 0.08),
    "their": ("there its", 0.04),
    "its": ("it their", 0.05),
    "there": ("their", 0.04),
    "where": ("were", 0.025),
    "were": ("where", 0.015),
    "whether": ("weather", 0.1),
    "through": ("trough though thorough", 0.08),
    "fewer": ("less", 0.5),
    "less": ("fewer", 0.03),
    "many": ("much", 0.06),
    "much": ("many", 0.06),
    "other": ("another others", 0.04),
    "others": ("other", 0.1),
    "another": ("other", 0.12),
    "number": ("amount", 0.04),
    "prove": ("proof", 0.1),
    "proof": ("prove", 0.06),
    "choose": ("choice chose", 0.15),
    "choice": ("choose", 0.1),
    "too": ("to", 0.15),
    "led": ("lead", 0.2),
    "and": ("an", 0.001),
    "from": ("form", 0.01),
    "such": ("so", 0.01),
    "whose": ("which", 0.15),
    "who": ("which", 0.1),
    "extent": ("extend", 0.2),
}
_OMISSIONS = {
    **dict.fromkeys(PREPOSITIONS, 0.012),
    **dict.fromkeys(("is", "are", "was", "were"), 0.022),
    **{"be": 0.04, "been": 0.05, "has": 0.02, "have": 0.02, "to": 0.022, "as": 0.03, "it": 0.04},
}
_QUANTIFIERS = frozenset("most many some several all both each few despite".split())


def add_small_word_errors(draft: Draft) -> None:
    for token in draft.tokens[:-1]:
        if token.index and not (draft.is_spaced(token) and draft.near(token, 1).text != "-"):
            continue
        wrong_words, rate = _wrong_words(draft, token)
        if draft.chance(rate):
            draft.confuse(token, draft.generator.choice(wrong_words.split()))
        elif token.index and draft.chance(_omission_rate(draft, token)):
            draft.omit(token)
        elif token.index:
            wrong_words, rate = _intruders(draft, token)
            if draft.chance(rate):
                draft.add(draft.generator.choice(wrong_words.split()), before=token)
            elif draft.chance(_swap_rate(draft, token)):
                draft.swap(token)


def _wrong_words(draft: Draft, token: Token) -> tuple[str, float]:
    if token.lower == "from" and draft.generator.random() < 0.2:
        return _CONFUSIONS["from"][0], 0.05
    if token.lower in _WRONG_PREPOSITIONS and token.dep in ("prep", "agent", "dative"):
        is_governed = token.head == token.index - 1 and not draft.head(token).tag.startswith("NN")
        return _WRONG_PREPOSITIONS[token.lower], 0.07 if is_governed else 0.015 if token.lower == "of" else 0.04
    if token.lower == "to" and token.dep == "aux":
        return "for", 0.01
    if token.lower == "which" and draft.near(token, -1).text == ",":
        return "that that that what it", 0.14
    if token.lower == "that" and token.tag == "WDT":
        return "what who", 0.015
    return _CONFUSIONS.get(token.lower, ("", 0.0))


def _omission_rate(draft: Draft, token: Token) -> float:
    before = draft.near(token, -1)
    if token.lower == "and":
        return 0.08 if before.text == "," else 0.003
    if token.lower in ("that", "which"):  # "that" as a conjunction is mostly optional
        return 0.03 if token.dep.startswith("nsubj") or before.lower == "such" else 0.0
    return 0.012 if token.lower == "we" else _OMISSIONS.get(token.lower, 0.0)


def _intruders(draft: Draft, token: Token) -> tuple[str, float]:
    before = draft.near(token, -1)
    if before.lower in _QUANTIFIERS and token.tag in ("NN", "NNS", "JJ"):
        return "of", 0.05
    if token.tag == "VB" and before.lower != "to":
        return "to to be", 0.025
    if token.tag in ("VBZ", "VBP", "VBD") and not token.dep.startswith("aux") and token.lower not in ("is", "are"):
        return "is are" if token.tag != "VBD" else "was were is", 0.012
    if before.tag.startswith("VB") and token.tag in ("DT", "JJ", "NN", "NNS", "PRP$", "NNP"):
        return "to to of of on on about with for in as that", 0.018
    if token.tag in ("JJR", "RBR") and token.lower.endswith("er"):
        return "more", 0.04
    if before.text == "," and token.dep.startswith("nsubj") and draft.tokens[0].lower in ("although", "though"):
        return "but", 0.2
    if before.dep == "compound" and token.tag.startswith("NN"):
        return "of", 0.002
    return "it", 0.004 if token.lower in ("is", "has", "can") and before.tag in ("NN", "WDT") else 0.0


def _swap_rate(draft: Draft, token: Token) -> float:
    after = draft.near(token, 1)
    if token.tag == "RB" and token.lower != "not" and after.tag.startswith("VB") and after.text.isalpha():
        return 0.2 if after.lower in ("be", "been") else 0.04 if after.tag != "VBN" else 0.0
    return 0.02 if token.lower in ("is", "are") and after.lower in ("also", "always", "still", "not") else 0.0
