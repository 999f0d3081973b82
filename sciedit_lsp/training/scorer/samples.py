"""Edited documents as rows of features. The features come from the same code as in checking."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.options import CheckOptions, Field
from sciedit_lsp.checks.scorer.document import Matrix, feature_matrix, rule_hits
from sciedit_lsp.checks.scorer.features import FEATURES
from sciedit_lsp.checks.verdict import apply_rules
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.training.analyses import CachedAnalyses
from sciedit_lsp.training.datasets.blocks import Block
from sciedit_lsp.training.scorer.metrics import Labels


@dataclass(frozen=True, slots=True)
class Samples:
    features: Matrix
    labels: Labels
    is_original: Labels  # as opposed to the editor's version of an edited sentence
    blocks: NDArray[np.int64]  # both versions of a sentence are in one block

    def where(self, chosen: Labels) -> Self:
        return type(self)(self.features[chosen], self.labels[chosen], self.is_original[chosen], self.blocks[chosen])

    @property
    def originals(self) -> Self:
        return self.where(self.is_original)

    def split(self, parts: int, part: int) -> tuple[Self, Self]:
        """The other blocks, and every `parts`-th block from number `part` on."""
        _, ranks = np.unique(self.blocks, return_inverse=True)
        return self.where(ranks % parts != part), self.where(ranks % parts == part)


def samples_of(blocks: Sequence[Block], analyses: CachedAnalyses, *, corrected: bool) -> Samples:
    """A row for each sentence and, if `corrected`, another for the editor's version of each edited one."""
    documents = [(number, document) for number, block in enumerate(blocks) for document in block]
    pairs = [pair for _, document in documents for pair in document.sentences]
    analyses.prepare([pair.before for pair in pairs] + [pair.after for pair in pairs if corrected])

    def rows_of(sentences: list[Sentence], field: Field | None) -> Matrix:
        own = analyses.of(sentences)
        evidence = [analysis.evidence for analysis in own]
        return feature_matrix(evidence, field, rule_hits(evidence, apply_rules(own, CheckOptions())))

    rows = [np.empty((0, len(FEATURES)), dtype=np.float32)]
    facts: list[tuple[bool, bool, int]] = []
    for number, document in documents:
        rows.append(rows_of([pair.before for pair in document.sentences], document.field))
        facts += [(pair.edited, True, number) for pair in document.sentences]
        if corrected:
            kept = [pair for pair in document.sentences if pair.after.text]
            edited = [place for place, pair in enumerate(kept) if pair.edited]
            rows.append(rows_of([pair.after for pair in kept], document.field)[edited])
            facts += [(False, False, number)] * len(edited)
    labels, is_original, numbers = np.array(facts, dtype=np.int64).reshape(-1, 3).T
    return Samples(np.concatenate(rows), labels.astype(bool), is_original.astype(bool), numbers)
