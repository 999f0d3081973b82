"""The XML of the AESW 2016 shared task: `<par domain>` holds `<sentence>`, which holds `<del>` and `<ins>`."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, iterparse
from xml.parsers.expat import ErrorString

from sciedit_lsp.checks.options import Field
from sciedit_lsp.errors import InputError
from sciedit_lsp.training.datasets.edited import EditedDocument, EditedSentence
from sciedit_lsp.training.datasets.plain_text import malformed, plain_sentence

_FIELDS: dict[str, Field] = {
    "astrophysics": "astrophysics",
    "chemistry": "chemistry",
    "computer science": "computer-science",
    "economics": "economics",
    "economics/management": "economics",
    "engineering": "engineering",
    "human sciences": "human-sciences",
    "management": "economics",
    "mathematics": "mathematics",
    "physics": "physics",
    "statistics": "statistics",
}


def read_aesw(path: Path) -> list[EditedDocument]:
    """The paragraphs come from different articles in random order, so each is a document."""
    documents = []
    try:
        with path.open("rb") as file:
            for _, element in iterparse(file):
                if element.tag == "par":
                    documents.append(_paragraph(path, element))
                    element.clear()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except ParseError as error:
        raise malformed(path, error.position[0], ErrorString(error.code)) from error
    return documents


def _paragraph(path: Path, paragraph: Element) -> EditedDocument:
    elements = [element for element in paragraph.iter("sentence") if _text(element, without="ins").strip()]
    sentences = []
    for element in elements:
        first, last = element is elements[0], element is elements[-1]
        before, after = (plain_sentence(_text(element, without=tag), first=first, last=last) for tag in ("ins", "del"))
        sentences.append(EditedSentence(before, (after,)))
    field = _FIELDS.get(paragraph.get("domain", "").lower().replace("-", " "))
    return EditedDocument(f"{path.name}#{paragraph.get('pid', '')}", tuple(sentences), field)


def _text(element: Element, *, without: str) -> str:
    inner = (("" if child.tag == without else _text(child, without=without)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)
