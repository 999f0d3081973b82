"""Sentences, before and after parsing."""

from msgspec import Struct
from msgspec.structs import replace

from sciedit_lsp.language.splitter import sentence_spans
from sciedit_lsp.markup.passage import Passage, PassageKind, Placeholder

FINITE_TAGS = frozenset({"VBZ", "VBP", "VBD", "MD"})


class Sentence(Struct, frozen=True, array_like=True, cache_hash=True):
    """Everything that a sentence's analysis may depend on. Offsets count from the start of `text`."""

    text: str
    kind: PassageKind = PassageKind.PARAGRAPH
    placeholders: tuple[Placeholder, ...] = ()
    locked: tuple[tuple[int, int], ...] = ()
    opens_passage: bool = True
    closes_passage: bool = True

    @property
    def word_count(self) -> int:
        return self.text.count(" ") + 1

    @property
    def is_mostly_locked(self) -> bool:
        return 2 * sum(end - start for start, end in self.locked) > len(self.text)

    def is_locked(self, start: int, end: int) -> bool:
        return any(start < stop and first < end for first, stop in self.locked)

    def placeholder_at(self, offset: int) -> Placeholder | None:
        return next((found for found in self.placeholders if found.start <= offset < found.end), None)


class Token(Struct, array_like=True, gc=False):
    index: int
    text: str
    lower: str
    start: int
    end: int
    tag: str  # Penn Treebank; formulas and cited authors are NNP, references CD, bracketed citations XX
    dep: str  # spaCy's English labels
    head: int  # the root is its own head
    entity: str  # PERSON, ORG, PLACE, NORP, DATE, QUANTITY or empty


class ParsedSentence(Struct, array_like=True):
    sentence: Sentence
    tokens: list[Token]

    @property
    def text(self) -> str:
        return self.sentence.text

    def main_verb(self, verb: Token) -> Token:
        """The verb that an auxiliary belongs to, and so the one that has the subject."""
        return self.tokens[verb.head] if verb.dep.startswith("aux") else verb

    def children(self, token: Token) -> list[Token]:
        return [child for child in self.tokens if child.head == token.index and child is not token]


def split_passage(passage: Passage) -> list[tuple[int, Sentence]]:
    """Each sentence with its offset in the passage."""
    spans = sentence_spans(passage.text)
    return [(span[0], _cut(passage, *span, first=span is spans[0], last=span is spans[-1])) for span in spans]


def _cut(passage: Passage, start: int, end: int, *, first: bool, last: bool) -> Sentence:
    placeholders = tuple(
        replace(found, start=found.start - start, end=found.end - start)
        for found in passage.placeholders
        if start <= found.start < end
    )
    locked = tuple((max(a, start) - start, min(b, end) - start) for a, b in passage.locked if a < end and b > start)
    return Sentence(passage.text[start:end], passage.kind, placeholders, locked, first, last)
