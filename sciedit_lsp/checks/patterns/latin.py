"""Latin abbreviations (features 40 to 44)."""

import re
from collections.abc import Iterator

from sciedit_lsp.language.sentence import ParsedSentence, Token

# Each abbreviation, and all the ways in which people write it.
_SPELLINGS = {
    "i.e.": r"[Ii][.,]?e|i\. e(?!\.)",
    "e.g.": r"[Ee]\.?g|e\. g(?!\.)",
    "vs.": r"v\.?s",
    "cf.": r"[Cc]\.?f",
    "etc.": r"etc|e\.t\.c|(?<=, )ect",
    "et al.": r"et\.? ?al|at al(?=\.)|et\.? all(?=[.,]| _CITE_)",
    "w.r.t.": r"w\.r\.t",
    "i.i.d.": r"i\.i\.d",
}
_ANY_SPELLING = re.compile(rf"(?<![^ (\[—])(?:({')|('.join(_SPELLINGS.values())}))(?:\.(?![^\W_])|(?=[ ,;:)\]]|$))")
_FIRST_TOKENS = frozenset(
    "at c.f c.f. cf e e.g e.t.c e.t.c. ect eg eg. et etal etc i i.e i.i.d ie ie. v.s v.s. vs w.r.t".split()
)


def misdotted_abbreviations(sentence: ParsedSentence) -> Iterator[tuple[re.Match[str], str]]:
    """Each with its right spelling."""
    for token in sentence.tokens:
        if token.lower in _FIRST_TOKENS and (match := _ANY_SPELLING.match(sentence.text, token.start)):
            right = list(_SPELLINGS)[(match.lastindex or 1) - 1]
            if match[0].lower() != right:
                yield match, right


def versus_without_dot(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "vs")


def versus_with_dot(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "vs.")


def id_est_without_dots(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "ie", "ie.", "i.e")


def id_est_with_dots(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "i.e.")


def exempli_gratia_without_dots(sentence: ParsedSentence) -> Iterator[Token]:
    return _written(sentence, "eg", "eg.", "e.g")


def _written(sentence: ParsedSentence, *forms: str) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.lower in forms and token.text[1:].islower())
