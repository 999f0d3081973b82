"""What the scorer keeps of one sentence. It holds no weights, so training and checking see the same values."""

from msgspec import Struct

from sciedit_lsp.language.sentence import Sentence


class Clue(Struct, frozen=True, array_like=True, gc=False):
    """Something true of the sentence that can be given as a reason, if its features turn out to weigh enough."""

    group: str  # of features
    share: float  # of that group's weight
    text: str  # a sentence
    start: int = 0
    end: int = 0
    is_firm: bool = True  # enough to flag a sentence for, even with no finding at this place


class Evidence(Struct, frozen=True, array_like=True):
    features: bytes = b""  # a float32 for each of `features.FEATURES`; empty if the sentence could not be measured
    clues: tuple[Clue, ...] = ()
    sentence: Sentence = Sentence("")
    is_sentence: bool = False  # as opposed to a heading, a cell, a fragment or a quotation
