"""The M2 format of the CoNLL shared tasks: an `S` line of tokens, then an `A` line for each edit."""

import re
from pathlib import Path

from sciedit_lsp.training.datasets.edited import EditedDocument, EditedSentence
from sciedit_lsp.training.datasets.plain_text import malformed, plain_sentence, read_text

_Edit = tuple[int, int, list[str]]

_ANNOTATION = re.compile(r"A (-?\d+) (-?\d+)\|\|\|(.*?)\|\|\|(.*)\|\|\|.*?\|\|\|.*?\|\|\|\s*(\d+)\s*")
_UNCORRECTED_TYPES = frozenset({"noop", "UNK", "Um"})
_MARKS = {"``": "“", "''": "”", "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]"}
_NEEDLESS_SPACE = re.compile(r"(?<=[(\[“$]) | (?=(?:[.,;:!?%)\]”]|n't|'(?:s|ve|d|ll|re|m)?)(?: |$))")
_PLAIN_QUOTATION = re.compile(r'" (.*?) "')


def read_m2(path: Path) -> list[EditedDocument]:
    """M2 marks no documents, so the file is one."""
    entries: list[tuple[list[str], dict[str, list[_Edit]]]] = []
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if line == "S" or line.startswith("S "):
            entries.append((line.split()[1:], {}))
        elif entries and (annotation := _ANNOTATION.fullmatch(line)):
            tokens, by_annotator = entries[-1]
            start, end, edits = int(annotation[1]), int(annotation[2]), by_annotator.setdefault(annotation[5], [])
            if annotation[3] in _UNCORRECTED_TYPES or start == end == -1:
                continue
            if not 0 <= start <= end <= len(tokens):
                raise malformed(path, number, f"tokens {start} to {end} lie outside the sentence")
            edits.append((start, end, annotation[4].split("||")[0].replace("-NONE-", "").split()))
        elif line.strip():
            raise malformed(path, number, "expected `S tokens` or, after it, `A start end|||type|||correction|||...`")
    sentences = (_sentence(tokens, list(by_annotator.values()) or [[]]) for tokens, by_annotator in entries if tokens)
    return [EditedDocument(path.name, tuple(sentences))]


def _sentence(tokens: list[str], annotations: list[list[_Edit]]) -> EditedSentence:
    before, *references = (plain_sentence(_detokenized(_edited(tokens, edits))) for edits in [[], *annotations])
    return EditedSentence(before, tuple(references))


def _edited(tokens: list[str], edits: list[_Edit]) -> list[str]:
    words, position = [], 0
    for start, end, correction in sorted(edits, key=lambda edit: edit[:2]):
        if start >= position:
            words += [*tokens[position:start], *correction]
            position = end
    return words + tokens[position:]


def _detokenized(tokens: list[str]) -> str:
    spaced = " ".join(_MARKS.get(token, token) for token in tokens)
    return _PLAIN_QUOTATION.sub(r'"\1"', _NEEDLESS_SPACE.sub("", spaced))
