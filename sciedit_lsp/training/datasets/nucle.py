"""The SGML of NUCLE: each `<DOC>` has paragraphs, and `<MISTAKE>` elements that point into them. It is not XML."""

import re
from collections.abc import Iterator
from pathlib import Path

from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.passage import PassageKind
from sciedit_lsp.training.datasets.edited import EditedDocument, EditedSentence
from sciedit_lsp.training.datasets.pairing import pair_sentences
from sciedit_lsp.training.datasets.plain_text import malformed, plain_sentences, read_text

_PLACE = ("start_par", "start_off", "end_par", "end_off")
_UNCORRECTED_TYPES = frozenset({"Cit", "Um"})  # poor citation and unclear meaning


def read_nucle(path: Path) -> list[EditedDocument]:
    file = _Sgml(path)
    return [_document(file, element) for element in file.elements("DOC")]


class _Sgml:
    def __init__(self, path: Path) -> None:
        self.path, self._text = path, read_text(path)

    def elements(self, names: str, within: re.Match[str] | None = None) -> Iterator[re.Match[str]]:
        start, end = within.span("content") if within else (0, len(self._text))
        pattern = rf"<(?P<name>{names})(?P<attributes>\s[^>]*)?>\n?(?P<content>.*?)(?:(?P<end></\1>)|(?=<\1[\s>])|\Z)"
        for element in re.compile(pattern, re.DOTALL).finditer(self._text, start, end):
            if not element["end"]:
                raise self.fault(element, f"<{element['name']}> is not closed")
            yield element

    def content(self, name: str, within: re.Match[str]) -> str:
        return next((element["content"].strip() for element in self.elements(name, within)), "")

    def fault(self, element: re.Match[str], message: str) -> InputError:
        return malformed(self.path, self._text.count("\n", 0, element.start()) + 1, message)


def _document(file: _Sgml, document: re.Match[str]) -> EditedDocument:
    paragraphs = list(file.elements("TITLE|P", document))
    texts = [paragraph["content"] for paragraph in paragraphs]
    versions = [_corrected(file, annotation, texts) for annotation in file.elements("ANNOTATION", document)] or [texts]
    sentences: list[EditedSentence] = []
    for number, paragraph in enumerate(paragraphs):
        kind = PassageKind.HEADING if paragraph["name"] == "TITLE" else PassageKind.PARAGRAPH
        before, *afters = (plain_sentences(version[number], kind) for version in (texts, *versions))
        sentences += pair_sentences(before, afters)
    return EditedDocument(f"{file.path.name}#{_attributes(document).get('nid', '')}", tuple(sentences))


def _corrected(file: _Sgml, annotation: re.Match[str], texts: list[str]) -> list[str]:
    edits: list[list[Edit]] = [[] for _ in texts]
    for mistake in file.elements("MISTAKE", annotation):
        attributes = _attributes(mistake)
        if not all(attributes.get(name, "").isdecimal() for name in _PLACE):
            raise file.fault(mistake, f"<MISTAKE> needs the numbers {', '.join(_PLACE)}")
        first, start, last, end = (int(attributes[name]) for name in _PLACE)
        if (first, start) > (last, end) or last >= len(texts) or start > len(texts[first]):
            raise file.fault(mistake, "<MISTAKE> points outside the text")
        overlaps = any(start < earlier.end and earlier.start < end for earlier in edits[first])
        if first == last and not overlaps and file.content("TYPE", mistake) not in _UNCORRECTED_TYPES:
            edits[first].append(_edit(texts[first], start, end, file.content("CORRECTION", mistake)))
    return [apply_edits(text, found) for text, found in zip(texts, edits, strict=True)]


def _edit(text: str, start: int, end: int, correction: str) -> Edit:
    """Corrections come without the spaces that part them from the words around."""
    left = " " if correction[:1].isalnum() and text[start - 1 : start].isalnum() else ""
    right = " " if correction and text[end : end + 1].isalnum() else ""
    return Edit(start, end, left + correction + right)


def _attributes(element: re.Match[str]) -> dict[str, str]:
    return dict(re.findall(r'(\w+)="([^"]*)"', element["attributes"] or ""))
