"""Faulty twins of labelled sentences. They keep the clean tree, so the parser learns to see past errors."""

import random

from sciedit_lsp.language.inflection import other_number, other_person
from sciedit_lsp.training.pipeline.teacher import Label

_ERROR_RATE = 0.2
_DROPPED = frozenset({"a", "an", "the", ",", "-"})
_OTHER_TAG = {"NN": "NNS", "NNS": "NN", "VBZ": "VBP", "VBP": "VBZ", "VBD": "VBD"}


def add_errors(labels: list[Label], generator: random.Random) -> list[Label]:
    """Drops articles, commas and hyphens and breaks agreement. Changes the labels in place."""
    heads = {id(label.head) for label in labels}
    kept: list[Label] = []
    for label in labels:
        chance = generator.random() / _ERROR_RATE
        if chance < 1 and label.word in _DROPPED and kept and label.head and id(label) not in heads:
            kept[-1].space = True
            continue
        if label.tag in _OTHER_TAG and label.word.islower() and label.dep != "compound":
            is_verb = label.tag.startswith("V")
            if chance < (1 if is_verb else 0.2):
                changed = other_person(label.word) if is_verb else other_number(label.word, label.tag)
                if changed:
                    label.word, label.tag = changed, _OTHER_TAG[label.tag]
        kept.append(label)
    return kept
