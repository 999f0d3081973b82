"""Edits in different places that cure one fault: "the result show" takes "results" or "shows", but not both."""

from collections.abc import Sequence

from msgspec.structs import replace

from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.language.sentence import ParsedSentence, Token

_CURES_IN_A_PHRASE = {
    "plural": ("insert-a", "insert-the", "demonstrative"),
    "singular": ("delete-a", "a-to-the", "demonstrative"),
}
_OFFERED_WITHIN = 2.5  # log-odds


def merge_rivals(sentence: ParsedSentence, proposals: Sequence[Proposal]) -> list[Proposal]:
    """The likelier of two rivals stays, and offers the other's fix as its second. The best proposal comes first."""
    kept: list[Proposal] = []
    for proposal in sorted(proposals, key=lambda one: -one.lead):
        for number, winner in enumerate(kept):
            if _is_rival(sentence, winner, proposal) or _is_rival(sentence, proposal, winner):
                if proposal.lead > winner.lead - _OFFERED_WITHIN:
                    fixes = (*winner.suggestion.fixes, proposal.suggestion.fixes[0])
                    kept[number] = replace(winner, suggestion=replace(winner.suggestion, fixes=fixes))
                break
        else:
            kept.append(proposal)
    return kept


def _is_rival(sentence: ParsedSentence, number: Proposal, other: Proposal) -> bool:
    if number.kind not in _CURES_IN_A_PHRASE:
        return False
    noun, token = _first_token(sentence, number), _first_token(sentence, other)
    if other.kind == "other-person":
        verb = sentence.main_verb(token)
        is_subject = noun.head == verb.index and (
            "subj" in noun.dep or (noun.dep == "attr" and _has_there(sentence, verb))
        )
        return is_subject or (verb.dep == "relcl" and verb.head == noun.index)
    if other.kind not in _CURES_IN_A_PHRASE[number.kind] or token.index > noun.index:
        return False
    while token.index < noun.index and token.head > token.index:
        token = sentence.tokens[token.head]
    return token is noun


def _has_there(sentence: ParsedSentence, verb: Token) -> bool:
    return any(child.dep == "expl" for child in sentence.children(verb))


def _first_token(sentence: ParsedSentence, proposal: Proposal) -> Token:
    return next(token for token in sentence.tokens if token.end > proposal.suggestion.start)
