"""Measures the whole checker against editors' corrections: its probabilities, its flags and its fixes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.checks.options import CheckOptions, Strictness
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.rules.needs_editing import NeedsEditing
from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.engine.merging import merge_suggestions
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.language.tokens import words_of
from sciedit_lsp.training.analyses import CachedAnalyses
from sciedit_lsp.training.datasets.alignment import ARTICLES, TokenEdit, token_edits
from sciedit_lsp.training.datasets.edited import EditedDocument, EditedSentence
from sciedit_lsp.training.scorer.metrics import counted_score
from sciedit_lsp.training.scorer.report import Results, sentence_table
from sciedit_lsp.training.tables import markdown_table

_ALL, _ARTICLES, _COMMAS, _OTHERS = _KINDS = ("all edits", "articles", "commas", "other edits")


@dataclass
class Evaluation:
    probabilities: list[float] = field(default_factory=list)
    labels: list[bool] = field(default_factory=list)
    hits: Counter[str] = field(default_factory=Counter)  # by kind, as are the next two
    proposed: Counter[str] = field(default_factory=Counter)
    wanted: Counter[str] = field(default_factory=Counter)

    def add(self, pair: EditedSentence, probability: float, suggestions: list[Suggestion]) -> None:
        """With several editors, the one who agrees most with the fixes counts."""
        self.probabilities.append(probability)
        self.labels.append(pair.edited)
        words = words_of(pair.before.text)
        ours = set(token_edits(words, words_of(_fixed(pair.before, suggestions))))
        references = [set(token_edits(words, words_of(one.text))) for one in pair.references]
        theirs = max(references, key=lambda edits: (len(edits & ours), -len(edits)))
        flagged = any(one.rule == NeedsEditing.name for one in suggestions)
        for counter, edits, counts in (
            (self.hits, ours & theirs, flagged and pair.edited),
            (self.proposed, ours, flagged),
            (self.wanted, theirs, pair.edited),
        ):
            counter.update(map(_kind, edits))
            counter.update({_ALL: len(edits), NeedsEditing.name: int(counts)})

    @property
    def results(self) -> Results:
        return {"sentence scorer": (np.array(self.probabilities), np.array(self.labels))}

    def report(self) -> str:
        rows = []
        for kind in (NeedsEditing.name, *_KINDS):
            score = counted_score(self.hits[kind], self.proposed[kind], self.wanted[kind])
            rows.append((kind, self.proposed[kind], self.wanted[kind], *score, score.f1, score.f(0.5)))
        header = ["findings", "proposed", "by the editors", "precision", "recall", "F1", "F0.5"]
        return f"{sentence_table(self.results)}\n\n{markdown_table(header, rows)}"


def evaluate(documents: Sequence[EditedDocument], analyses: CachedAnalyses, strictness: Strictness) -> Evaluation:
    """With the rules that are on by default."""
    evaluation = Evaluation()
    analyses.prepare(pair.before for document in documents for pair in document.sentences)
    for document in documents:
        own = analyses.of([pair.before for pair in document.sentences])
        verdict = analyses.judge.judge(own, CheckOptions(strictness=strictness, field=document.field))
        found = defaultdict(list)
        for number, suggestion in verdict.suggestions:
            if RULES[suggestion.rule].enabled_by_default:
                found[number].append(suggestion)
        for number, pair in enumerate(document.sentences):
            evaluation.add(pair, verdict.probabilities[number], found[number])
    return evaluation


def _fixed(sentence: Sentence, suggestions: list[Suggestion]) -> str:
    """The text after the first fix of each finding."""
    taken: list[Edit] = [Edit(start, end, sentence.text[start:end]) for start, end in sentence.locked]
    for suggestion in merge_suggestions(sentence.text, suggestions):
        edits = suggestion.fixes[0].edits if suggestion.fixes else ()
        if not any(edit.start < other.end and other.start < edit.end for edit in edits for other in taken):
            taken += edits
    return apply_edits(sentence.text, taken)


def _kind(edit: TokenEdit) -> str:
    changed = {edit.old.lower()} ^ {edit.new.lower()}
    changed.discard("")
    return _COMMAS if changed == {","} else _ARTICLES if changed and changed <= ARTICLES else _OTHERS
