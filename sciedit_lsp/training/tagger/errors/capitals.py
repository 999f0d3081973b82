"""Capitals on common terms, and names without them."""

from sciedit_lsp.checks.tagger.labels import CAPITALIZE, LOWER
from sciedit_lsp.language.sentence import Token
from sciedit_lsp.language.tokens import DISPLAY, REFERENCE
from sciedit_lsp.training.tagger.draft import Draft

_TERM_TAGS = ("NN", "NNS", "JJ", "VBG", "VBN")


def add_capital_errors(draft: Draft) -> None:
    for token in draft.tokens[1:]:
        before, after = draft.near(token, -1), draft.near(token, 1)
        if not token.text.isalpha() or len(token.text) < 2 or after.text == REFERENCE or after.tag == "CD":
            continue  # "table 1" is a matter of the document's style
        if token.text.istitle():
            if before.text not in ':.“"(' and draft.chance(0.12 if token.tag == "JJ" else 0.03):
                draft.miswrite(token, token.lower, CAPITALIZE)
        elif token.tag in ("NN", "NNS") and token.dep != "compound":
            if draft.chance(_term_rate(draft, token)):
                _capitalize_term(draft, token)
        elif draft.chance(0.12 if before.text == DISPLAY else 0.012 if before.text in ",;(" else 0.0):
            _capitalize(draft, token)


def _term_rate(draft: Draft, noun: Token) -> float:
    if draft.near(noun, 1).text == "(" and draft.near(noun, 2).text.removesuffix("s").isupper():
        return 0.3
    return 0.1 if noun.index > 1 and draft.near(noun, -1).text.istitle() else 0.009


def _capitalize_term(draft: Draft, noun: Token) -> None:
    term = [noun]
    while (before := draft.near(term[-1], -1)).index > 0 and (before.tag in _TERM_TAGS or before.text == "-"):
        if before.dep not in ("amod", "compound", "punct"):
            break
        term.append(before)
    for token in term if draft.generator.random() < 0.75 else term[-1:]:
        _capitalize(draft, token)


def _capitalize(draft: Draft, token: Token) -> None:
    if token.text.islower():
        draft.miswrite(token, token.text.capitalize(), LOWER)
