"""Labels for our own tokens from a stock pipeline, which does not know the placeholders."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, tee

from spacy.language import Language
from spacy.tokens import Doc

from sciedit_lsp.language.spacy_runtime import make_doc
from sciedit_lsp.language.tokens import CITATION, DISPLAY, MATH, REFERENCE, token_spans

_READ_AS = {MATH: "X", DISPLAY: "X", REFERENCE: "3", CITATION: "Smith"}
_STAND_IN_TAGS = {MATH: "NNP", DISPLAY: "NNP", REFERENCE: "CD", CITATION: "NNP"}
_BEFORE_A_CITED_NOUN = frozenset("and as by cf. e.g. following from in of or see to with ( ,".split())
_ENTITY_TYPES = {
    "PERSON": "PERSON",
    "ORG": "ORG",
    "GPE": "PLACE",
    "LOC": "PLACE",
    "FAC": "PLACE",
    "NORP": "NORP",
    "LANGUAGE": "NORP",
    "DATE": "DATE",
    "TIME": "DATE",
    "QUANTITY": "QUANTITY",
    "PERCENT": "QUANTITY",
    "MONEY": "QUANTITY",
}


@dataclass(slots=True)
class Label:
    word: str
    space: bool
    tag: str = "XX"
    dep: str = "dep"
    head: "Label | None" = None
    entity: str = "O"


def label_sentences(teacher: Language, texts: Iterable[str]) -> Iterator[list[Label]]:
    to_parse, to_fill = tee(map(_unlabelled, texts))
    docs = teacher.pipe((_teacher_doc(teacher, _shown(labels)) for labels in to_parse), batch_size=64)
    for labels, doc in zip(to_fill, docs, strict=True):
        _copy_labels(doc, _shown(labels))
        for previous, label in pairwise(labels):
            if label.word == CITATION and label.tag == "XX":
                label.head = previous.head if previous.dep == "punct" else previous
        yield labels


def _unlabelled(text: str) -> list[Label]:
    return [Label(text[start:end], text.startswith(" ", end)) for start, end in token_spans(text)]


def _shown(labels: list[Label]) -> list[Label]:
    """A citation in brackets is no part of the grammar, so the teacher does not see it."""
    return [
        label
        for index, label in enumerate(labels)
        if label.word != CITATION or index == 0 or labels[index - 1].word.lower() in _BEFORE_A_CITED_NOUN
    ]


def _teacher_doc(teacher: Language, labels: list[Label]) -> Doc:
    words = [_READ_AS.get(label.word, label.word) for label in labels]
    return make_doc(teacher, words, [label.space for label in labels])


def _copy_labels(doc: Doc, labels: list[Label]) -> None:
    for token, label in zip(doc, labels, strict=True):
        label.tag = _STAND_IN_TAGS.get(label.word, token.tag_)
        label.dep = token.dep_
        label.head = None if token.head == token else labels[token.head.i]
    for entity in doc.ents:
        members = labels[entity.start : entity.end]
        if entity.label_ in _ENTITY_TYPES and not any(label.word in _READ_AS for label in members):
            for position, label in enumerate(members):
                label.entity = f"{'I' if position else 'B'}-{_ENTITY_TYPES[entity.label_]}"
