"""The calibration's weights, and the families of edits that share some of them."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from msgspec import Struct

from sciedit_lsp.model_folder import model_path, read_json_model

CALIBRATION_FILE = "calibration.json"
FAMILIES = ("comma", "hyphen", "case", "article", "extra-article", "inflection", "word")
GRAMMAR = frozenset({"article", "extra-article", "inflection", "word"})

_FAMILY_OF_RULE = {
    **dict.fromkeys(("missing-comma", "needless-comma", "punctuation"), "comma"),
    **dict.fromkeys(("missing-hyphen", "needless-hyphen"), "hyphen"),
    **dict.fromkeys(("missing-article", "wrong-article"), "article"),
    **dict.fromkeys(("agreement", "noun-number", "verb-form", "word-form"), "inflection"),
    "needless-article": "extra-article",
    "capitalization": "case",
}


class Calibration(Struct):
    sentence: dict[str, float]  # over the features of one proposal
    usual_rates: dict[str, float]  # expected edits a word in journal manuscripts, by family
    document: dict[str, float]  # over the features of a family in one document

    @classmethod
    def load(cls, models: Path | None) -> Self:
        return read_json_model(model_path(models, CALIBRATION_FILE), cls)


def family_of(rule: str) -> str:
    return _FAMILY_OF_RULE.get(rule, "word")


def weighted_sum(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0.0) * value for name, value in features.items())


def chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
