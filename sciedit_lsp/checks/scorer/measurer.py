"""Measures one sentence for the scorer. This is the slow half: its result is cached with the sentence's analysis."""

import math
from array import array
from collections.abc import Iterable, Mapping, Sequence

from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.checks.rule import Proposal, Suggestion
from sciedit_lsp.checks.scorer.clues import find_clues
from sciedit_lsp.checks.scorer.counts import phrase_counts, token_counts, unknown_word_counts
from sciedit_lsp.checks.scorer.evidence import Evidence
from sciedit_lsp.checks.scorer.features import EDIT_GROUPS, FEATURES
from sciedit_lsp.checks.scorer.likelihoods import SyntaxLikelihoods, token_likelihoods
from sciedit_lsp.checks.scorer.patterns import first_matches
from sciedit_lsp.checks.scorer.syntax_models import syntax_counts
from sciedit_lsp.language.ngrams import word_ngrams
from sciedit_lsp.language.phrases import phrase_tree
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import DISPLAY
from sciedit_lsp.markup.passage import PassageKind

_LOWEST_LEAD = -3.0  # nothing is proposed below it
_NEGLIGIBLE = 0.02  # a probability
_FEWEST_WORDS = 5
_FINITE_TAGS = frozenset({"VBZ", "VBP", "VBD", "MD"})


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

        def is_authors(found: Suggestion) -> bool:
            return not any(found.start < end and start < found.end for start, end in sentence.locked)

        own = sorted(filter(is_authors, suggestions), key=lambda one: -one.confidence)
        hits = [one for one in own if RULES[one.rule].enabled_by_default]
        proposed = sorted((one for one in proposals if is_authors(one.suggestion)), key=lambda one: -one.lead)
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
            **_proposal_features(proposed),
            **_tagger_features(tagger_summary),
            "rule_hits": min(len(hits), 3),
            "rule_confidence": hits[0].confidence if hits else 0.0,
            "optional_rule_hits": min(len(own) - len(hits), 3),
            "log_words": math.log(len(words)),
            "displays": min(words.count(DISPLAY), 2),
            "lacks_final_stop": not sentence.text.rstrip(")]”’\"'").endswith((".", "?", "!", ":")),
        }
        values = array("f", [features.get(name, 0.0) for name in FEATURES])
        clues = tuple(find_clues(parsed, hits, proposed, matches))
        return Evidence(values.tobytes(), clues, len(sentence.text), sentence.opens_passage, _is_sentence(parsed))


def _proposal_features(proposals: Sequence[Proposal]) -> dict[str, float]:
    """`proposals` come best first."""
    articles, others = [], []
    for proposal in proposals:
        (articles if proposal.suggestion.rule.endswith("-article") else others).append(proposal.lead - _LOWEST_LEAD)
    return {
        **dict(zip(("best_article_lead",), articles, strict=False)),
        **dict(zip(("best_edit_lead", "second_edit_lead"), others, strict=False)),
    }


def _tagger_features(summary: Mapping[str, float]) -> dict[str, float]:
    """In logarithms, as the regression adds log-odds."""
    expected = {f"{group}_edits": summary.get(group, 0.0) for group in EDIT_GROUPS}
    *_, second, first = sorted(summary.get(f"{group}-peak", 0.0) for group in EDIT_GROUPS)
    features = {name: math.log1p(count / _NEGLIGIBLE) for name, count in expected.items()}
    features["expected_edits"] = math.log1p(sum(expected.values()) / _NEGLIGIBLE)
    for name, chance in (("likeliest_edit", first), ("second_likeliest_edit", second)):
        features[name] = math.log1p(chance / _NEGLIGIBLE) - math.log1p(_NEGLIGIBLE - min(chance, 1.0))
    return features


def _is_sentence(parsed: ParsedSentence) -> bool:
    sentence = parsed.sentence
    if sentence.kind in (PassageKind.HEADING, PassageKind.CELL):
        return False
    if 2 * sum(end - start for start, end in sentence.locked) > len(sentence.text):
        return False
    has_verb = any(token.tag in _FINITE_TAGS or (token.tag, token.dep) == ("VB", "ROOT") for token in parsed.tokens)
    return has_verb and sum(token.text.isalpha() for token in parsed.tokens) >= _FEWEST_WORDS
