"""What the tagger thinks of one sentence."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.articles.noun_phrases import ARTICLE_WORDS
from sciedit_lsp.checks.tagger import labels
from sciedit_lsp.checks.tagger.labels import ACTION_INDEX, ACTIONS, GAP_INDEX, GAPS, word_label
from sciedit_lsp.language.tokens import DISPLAY

_ARTICLE_ACTIONS = [ACTION_INDEX[label] for label in (word_label("a"), word_label("the"), labels.DELETE)]
_ARTICLE_GAPS = [GAP_INDEX[label] for label in (word_label("a"), word_label("the"), labels.KEEP)]

_GROUPS = ("article", "comma", "hyphen", "punctuation", "case", "inflection", "word")
SUMMARY_NAMES = (
    *(f"tagger_{group}_edits" for group in _GROUPS),  # the expected number
    *(f"tagger_{group}_peak" for group in _GROUPS),  # the probability of the likeliest
    *(f"tagger_{rank}_log_odds" for rank in ("first", "second", "third")),  # of the most doubted tokens
    "tagger_log_edits",
)
_NEGLIGIBLE = 1e-3
_GROUP_OF = {
    **dict.fromkeys(("a", "an", "the"), "article"),
    **dict.fromkeys(("-", labels.HYPHENATE, labels.CLOSE_UP), "hyphen"),
    **{",": "comma", ";": "punctuation", ":": "punctuation"},
}
_LABEL_GROUPS = {
    **{word_label(word): group for word, group in _GROUP_OF.items()},
    **dict.fromkeys((labels.HYPHENATE, labels.CLOSE_UP), "hyphen"),
    **dict.fromkeys((labels.LOWER, labels.CAPITALIZE), "case"),
    **dict.fromkeys((labels.SINGULAR, labels.PLURAL, labels.OTHER_PERSON, *labels.VERB_FORMS), "inflection"),
}
_MEMBERSHIP = np.eye(len(_GROUPS), dtype=np.float32)[
    [_GROUPS.index(_LABEL_GROUPS.get(label, "word")) for label in (*ACTIONS, *GAPS)]
]
_MEMBERSHIP[[0, ACTION_INDEX[labels.DELETE], len(ACTIONS)]] = 0  # a deletion's group is that of its token


@dataclass(frozen=True)
class Tagging:
    """Log-probabilities, a row for each token."""

    words: list[str]
    actions: NDArray[np.float32]  # over ACTIONS
    gaps: NDArray[np.float32]  # over GAPS, for the gap before the token

    def articles(self, index: int) -> tuple[float, float, float]:
        """For a/an, the and no article, in the phrase whose article or first word is this token."""
        indefinite, definite, none = self._article_rows[index]
        return indefinite, definite, none

    @cached_property
    def _article_rows(self) -> list[list[float]]:
        scores = self.gaps[:, _ARTICLE_GAPS]
        for index, word in enumerate(self.words):
            if (written := ARTICLE_WORDS.get(word.lower())) is not None:
                scores[index] = self.actions[index, _ARTICLE_ACTIONS]
                scores[index, written] = self.actions[index, 0]
        return (scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)).tolist()  # type: ignore[no-any-return]

    def summary(self) -> dict[str, float]:
        """Evidence for the sentence scorer, under SUMMARY_NAMES."""
        chances = np.exp(np.hstack([self.actions, self.gaps]))
        by_token = chances @ _MEMBERSHIP
        deleted = [_GROUPS.index(_GROUP_OF.get(word.lower(), "word")) for word in self.words]
        by_token[range(len(deleted)), deleted] += chances[:, ACTION_INDEX[labels.DELETE]]
        by_token[[index + 1 for index, word in enumerate(self.words[:-1]) if word == DISPLAY]] = 0  # never taught
        expected, peaks = by_token.sum(axis=0).tolist(), by_token.max(axis=0, initial=0).tolist()
        overall = np.sort(np.append(by_token.sum(axis=1), [0, 0, 0]))[:-4:-1].clip(_NEGLIGIBLE, 1 - _NEGLIGIBLE)
        leading = np.log(overall / (1 - overall)).tolist()
        values = [*expected, *peaks, *leading, math.log(sum(expected) + _NEGLIGIBLE)]
        return dict(zip(SUMMARY_NAMES, values, strict=True))
