"""What the calibration sees of a proposal: the model's score, the n-gram model's opinion, and the kind of place."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from sciedit_lsp.checks.calibration.weights import chance, family_of
from sciedit_lsp.checks.patterns.agreement import passive_mismatches, subject_verb_mismatches
from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.language.ngrams import END, START, word_ngrams
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import STAND_INS, words_of

CONFIRMED = "confirmed by the parse"
NGRAM_GAIN = "n-grams"

_CONTEXT = 2
_USUAL_TOKENS = 25
_GAIN_SCALE = 6.0
_LEAD_SCALE = 2.0
_SURE_LEAD = 1.25
_SHARES = frozenset(
    """% bulk couple fraction half handful host lot majority minority multitude number part percent percentage plenty
    portion proportion quarter range remainder rest third total variety""".split()
)
_CLOSED_TAGS = frozenset({"CC", "IN", "WDT", "WRB", "TO", "RB"})


def proposal_features(sentence: ParsedSentence, proposals: Sequence[Proposal]) -> list[dict[str, float]]:
    if not proposals:
        return []
    places = [_place(sentence, proposal.suggestion.fixes[0].edits) for proposal in proposals]
    versions = [version for *_, written, fixed in places for version in (written, fixed)]
    likelihoods = word_ngrams().log_probabilities(versions, whole_sentences=False)
    gains = (likelihoods[1::2] - likelihoods[::2]).tolist()
    doubts = [chance(proposal.lead - 2) for proposal in proposals]
    rows = []
    for proposal, (before, after, _, _), gain, doubt in zip(proposals, places, gains, doubts, strict=True):
        family, edit = family_of(proposal.suggestion.rule), proposal.kind.partition("/")[0]
        lead, gain = proposal.lead / _LEAD_SCALE, math.tanh(gain / _GAIN_SCALE) * 2
        sure = max(lead - _SURE_LEAD, 0.0)  # editors miss some faults however plain, so the curve levels off
        rows.append(
            {
                "bias": 1.0,
                "lead": lead,
                "sure": sure,
                NGRAM_GAIN: gain,
                "other doubts": math.log1p(sum(doubts) - doubt),
                "length": math.log(min(len(sentence.tokens) / _USUAL_TOKENS, 2.5)),
                CONFIRMED: float(_is_confirmed_by_the_parse(sentence, proposal)),
                family: 1.0,
                f"{family} lead": lead,
                f"{family} sure": sure,
                f"{family} n-grams": gain,
                f"kind {proposal.kind}": 1.0,
                f"{edit} lead": lead / 2,
                f"{edit} n-grams": gain / 2,
                f"{edit} after {_name(before)}": 0.7,
                f"{edit} before {_name(after)}": 0.7,
            }
        )
    return rows


def _is_confirmed_by_the_parse(sentence: ParsedSentence, proposal: Proposal) -> bool:
    """The tagger is easily misled by a noun between the subject and its verb, and the parser is not."""
    if proposal.kind != "other-person":
        return False
    verbs = (*subject_verb_mismatches(sentence), *passive_mismatches(sentence))
    return any(verb.start == proposal.suggestion.start and not _is_about_a_share(sentence, verb) for verb in verbs)


def _is_about_a_share(sentence: ParsedSentence, verb: Token) -> bool:
    """In "half of the samples are", the verb follows the noun after "of"."""
    main = sentence.main_verb(verb)
    return any("subj" in child.dep and child.lower in _SHARES for child in sentence.children(main))


def _place(sentence: ParsedSentence, edits: Sequence[Edit]) -> tuple[Token | None, Token | None, list[str], list[str]]:
    """The tokens on both sides of the edits, and the words around them as written and as fixed."""
    tokens = sentence.tokens
    start, end = min(edit.start for edit in edits), max(edit.end for edit in edits)
    first = bisect_right(tokens, start, key=lambda token: token.end)
    stop = max(first, bisect_right(tokens, end - 1, key=lambda token: token.start))
    window = tokens[max(first - _CONTEXT, 0) : stop + _CONTEXT]
    offset = min(window[0].start, start)
    text = sentence.text[offset : max(window[-1].end, end)]
    fixed = apply_edits(text, (Edit(edit.start - offset, edit.end - offset, edit.text) for edit in edits))
    opening, closing = [START] * (first < _CONTEXT), [END] * (stop + _CONTEXT > len(tokens))
    before, after = tokens[first - 1] if first else None, tokens[stop] if stop < len(tokens) else None
    return before, after, [*opening, *words_of(text), *closing], [*opening, *words_of(fixed), *closing]


def _name(token: Token | None) -> str:
    """Only function words go by their spelling."""
    if token is None:
        return "edge"
    return token.lower if token.text in STAND_INS or (token.tag in _CLOSED_TAGS and token.text.isalpha()) else token.tag
