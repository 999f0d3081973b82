"""Measures one sentence for the scorer. This is the slow half: its result is cached with the sentence's analysis."""

import math
from array import array
from collections.abc import Iterable, Mapping, Sequence

from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.checks.rule import Proposal, Suggestion
from sciedit_lsp.checks.scorer.clues import find_clues
from sciedit_lsp.checks.scorer.counts import phrase_counts, token_counts, unknown_word_counts
from sciedit_lsp.checks.scorer.evidence import Evidence
from sciedit_lsp.checks.scorer.features import FEATURES, LOGARITHMS, MOST_FAULTS
from sciedit_lsp.checks.scorer.likelihoods import SyntaxLikelihoods, token_likelihoods
from sciedit_lsp.checks.scorer.patterns import first_matches
from sciedit_lsp.checks.scorer.syntax_models import syntax_counts
from sciedit_lsp.language.ngrams import word_ngrams
from sciedit_lsp.language.phrases import phrase_tree
from sciedit_lsp.language.sentence import FINITE_TAGS, ParsedSentence
from sciedit_lsp.language.tokens import DISPLAY
from sciedit_lsp.markup.passage import PassageKind

_NEGLIGIBLE = 0.05  # a probability
_FEWEST_EDITS = 0.01
_FEWEST_WORDS = 4


class Measurer:
    def __init__(self) -> None:
        self._ngrams = word_ngrams()
        self._syntax = SyntaxLikelihoods(syntax_counts())

    def measure(
        self,
        parsed: ParsedSentence,
        suggestions: Iterable[Suggestion],
        proposals: Iterable[Proposal],
        tagger_summary: Mapping[str, float],
    ) -> Evidence:
        sentence, words = parsed.sentence, [token.text for token in parsed.tokens]
        if not words:
            return Evidence()
        # A fault that a rule has found is counted with the rules, when the document is judged.
        taken = [one for one in suggestions if RULES[one.rule].enabled_by_default]
        doubts = [
            doubt
            for doubt in (proposal.suggestion for proposal in proposals)
            if not any(doubt.start < one.end and one.start < doubt.end for one in taken)
        ]
        doubts.sort(key=lambda doubt: -doubt.confidence)
        matches = first_matches(parsed)
        phrases = list(phrase_tree(parsed).walk())
        likelihoods, corpus_counts = token_likelihoods(words, self._ngrams)
        features = {
            **token_counts(parsed),
            **phrase_counts(phrases),
            **unknown_word_counts(parsed, corpus_counts, int(self._ngrams.totals[0])),
            **{pattern.name: 1.0 for pattern, _ in matches},
            **likelihoods,
            **self._syntax.of_tags(parsed),
            **self._syntax.of_phrases(phrases),
            **_proposal_features(doubts),
            **tagger_summary,
            **{log: math.log(tagger_summary.get(name, 0.0) + _FEWEST_EDITS) for name, log in LOGARITHMS.items()},
            "log_tokens": math.log(len(words)),
            "displays": min(words.count(DISPLAY), 2),
            "lacks_final_stop": not sentence.text.rstrip(")]”’\"'").endswith((".", "?", "!", ":")),
        }
        values = array("f", [features.get(name, 0.0) for name in FEATURES])
        clues = tuple(find_clues(parsed, doubts, matches))
        return Evidence(values.tobytes(), clues, sentence, _is_sentence(parsed))


def _proposal_features(doubts: Sequence[Suggestion]) -> dict[str, float]:
    """A proposal's confidence is the chance that an editor makes that very edit."""
    chances = [one.confidence for one in doubts]
    untouched = math.prod(1 - chance for chance in chances)
    articles = [one.confidence for one in doubts if one.rule.endswith("-article")]
    return {
        "expected_edits": min(sum(chances), MOST_FAULTS),
        "any_edit_log_odds": math.log((1 - untouched + _NEGLIGIBLE) / (untouched + _NEGLIGIBLE)),
        "expected_article_edits": min(sum(articles), MOST_FAULTS),
    }


def _is_sentence(parsed: ParsedSentence) -> bool:
    sentence = parsed.sentence
    if sentence.kind in (PassageKind.HEADING, PassageKind.CELL):
        return False
    if sentence.is_mostly_locked:
        return False
    has_verb = any(token.tag in FINITE_TAGS or (token.tag, token.dep) == ("VB", "ROOT") for token in parsed.tokens)
    return has_verb and sum(token.text.isalpha() for token in parsed.tokens) >= _FEWEST_WORDS
