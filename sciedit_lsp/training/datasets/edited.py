"""The one type that all readers produce."""

from msgspec import Struct

from sciedit_lsp.checks.options import Field
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.language.tokens import words_of


class EditedSentence(Struct, frozen=True):
    before: Sentence
    references: tuple[Sentence, ...]  # what each editor made of it: perhaps two sentences, a part of one or nothing

    @property
    def corrected(self) -> Sentence | None:
        """The first reference whose words differ from the author's."""
        changed = (one for one in self.references if one.text != self.before.text)
        return next((one for one in changed if words_of(one.text) != words_of(self.before.text)), None)

    @property
    def edited(self) -> bool:
        return self.corrected is not None

    @property
    def after(self) -> Sentence:
        return self.corrected or self.before


class EditedDocument(Struct, frozen=True):
    """Sentences that follow one another. A paragraph starts wherever `before.opens_passage` is set."""

    name: str
    sentences: tuple[EditedSentence, ...]
    field: Field | None = None
