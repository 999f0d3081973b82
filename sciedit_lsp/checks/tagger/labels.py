"""What the tagger can say of a token and of the gap before it. A trained tagger depends on the order of both lists."""

ARTICLES = ("a", "the")  # "a" stands for "an" too
PREPOSITIONS = tuple("of in on at to for with by from as into about between among over under during within".split())
MARKS = (",", ";", ":")
RELATIVES = ("that", "which", "who")
DEMONSTRATIVES = ("this", "these", "those")
CONFUSED = tuple(
    """than then affect effect affects effects principal principle lose loose their there where were whether through
    fewer less many much other others another number prove proof choose choice too led its and or so such whose
    extent respect loss""".split()
)
SMALL_WORDS = tuple("is are be been was were has have and that which we it".split())

KEEP = "keep"
DELETE = "delete"
CLOSE_UP = "close-up"  # a hyphen goes, and leaves no space
LOWER = "lower"
CAPITALIZE = "capitalize"
SINGULAR = "singular"
PLURAL = "plural"
OTHER_PERSON = "other-person"
VERB_FORMS = ("VB", "VBZ", "VBN", "VBG")
ADVERB = "adverb"
ADJECTIVE = "adjective"
SWAP = "swap"  # with the next token
HYPHENATE = "hyphenate"
_WORD = "="


def word_label(word: str) -> str:
    """The label that puts this word in place of a token, or into a gap."""
    return _WORD + ("a" if word.lower() == "an" else word.lower())


def label_word(label: str) -> str | None:
    return label[1:] if label.startswith(_WORD) else None


ACTIONS = (
    *(KEEP, DELETE, CLOSE_UP, LOWER, CAPITALIZE, SINGULAR, PLURAL, OTHER_PERSON, *VERB_FORMS, ADVERB, ADJECTIVE, SWAP),
    *map(word_label, (*ARTICLES, *PREPOSITIONS, *MARKS, *RELATIVES, *DEMONSTRATIVES, *CONFUSED)),
)
GAPS = (KEEP, HYPHENATE, *map(word_label, (*ARTICLES, *PREPOSITIONS, *MARKS, *SMALL_WORDS)))
ACTION_INDEX = {label: index for index, label in enumerate(ACTIONS)}
GAP_INDEX = {label: index for index, label in enumerate(GAPS)}
