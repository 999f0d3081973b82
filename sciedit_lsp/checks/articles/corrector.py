"""Proposes article edits for a sentence."""

import math
from collections.abc import Iterator
from pathlib import Path

from sciedit_lsp.checks.articles.advice import advise, kind_of
from sciedit_lsp.checks.articles.candidates import ArticleOpinions, find_candidates, observe
from sciedit_lsp.checks.articles.model import ArticleModel, leads
from sciedit_lsp.checks.articles.noun_phrases import Article
from sciedit_lsp.checks.calibration.weights import chance
from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.language.sentence import ParsedSentence

_LEAST_LEAD = -3.0
_SECOND_CHOICE_WITHIN = 2.0
_SETTLED = math.log(0.9)  # where the tagger is this sure of the written article, the other features never overrule it


class ArticleCorrector:
    def __init__(self, models: Path | None = None) -> None:
        self._model = ArticleModel.load(models)

    def propose(self, sentence: ParsedSentence, tagging: ArticleOpinions | None = None) -> Iterator[Proposal]:
        """At most one proposal for a noun, the best first."""
        phrases = find_candidates(sentence, tagging)
        if tagging is not None and self._model.house_style is None:
            phrases = [phrase for phrase in phrases if tagging.articles(phrase.start)[phrase.written] < _SETTLED]
        if not phrases:
            return
        seen = observe(sentence, phrases, tagging)
        stage = self._model.second_stage(seen)
        slope, intercept = stage.confidence
        rows = leads(self._model.scores(seen), seen.written, stage.thresholds).tolist()
        advised = set()
        for row, phrase in sorted(zip(rows, phrases, strict=True), key=lambda pair: -max(pair[0])):
            lead = max(row)
            if lead < _LEAST_LEAD:
                break
            if phrase.head.index not in advised:
                advised.add(phrase.head.index)
                ranked = sorted(Article, key=row.__getitem__, reverse=True)
                proposed = [article for article in ranked if row[article] > lead - _SECOND_CHOICE_WITHIN]
                confidence = chance(slope * lead + intercept)
                yield Proposal(kind_of(phrase.written, ranked[0]), lead, advise(sentence, phrase, proposed, confidence))
