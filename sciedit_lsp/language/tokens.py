"""The one tokenizer, shared by training and checking."""

import re

MATH = "_MATH_"
DISPLAY = "_MATHDISP_"
CITATION = "_CITE_"
REFERENCE = "_REF_"
STAND_INS = frozenset({MATH, DISPLAY, CITATION, REFERENCE})

# Abbreviations that lead into what follows, so their dot never ends a sentence.
LEADING_ABBREVIATIONS = frozenset(
    """alg app approx appx ca cf ch chap chaps cor def defn dr eg eq eqn eqns eqs ex fig figs ie incl lem
    mr mrs nos pp prof prop props ref refs rem resp sec secs sect sects st suppl tab tabs tbl thm viz vol
    vols vs wrt""".split()
)
# Abbreviations that may also be the last word of a sentence.
TRAILING_ABBREVIATIONS = frozenset(
    """al const corp dept eds esp etc ibid inc jr ltd sp spp subsp univ wt
    jan feb apr aug sep sept oct nov dec""".split()
)
_ABBREVIATION = "|".join(sorted(LEADING_ABBREVIATIONS | TRAILING_ABBREVIATIONS))
_LETTER = r"(?:[^\W_]|[\u0300-\u036f])"

_TOKEN = re.compile(
    rf"""
      _(?:MATHDISP|MATH|CITE|REF)_
    | (?=\w{{1,6}}\.) (?:
          (?:[A-Za-z]\.){{2,}}                  # e.g.  w.r.t.  U.S.
        | [A-Za-z](?:\.[A-Za-z])+\b             # the same without the last dot
        | Ph\.D\.?
        | (?i:{_ABBREVIATION})\.
        | [A-Z]\.(?=\s+\w|-)                    # an initial
        | (?:[Nn]o|p)\.(?=\s*[\d_])
        | \d+(?:\.\d+)+{_LETTER}*
      )
    | \d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?\b
    | [A-Za-z]+(?=n['’]t\b) | n['’]t\b
    | (?<=[\w.])['’](?:s|ve|d|ll|re|m)\b
    | [OD]['’][A-Z]{_LETTER}+
    | {_LETTER}+
    | \.\.\.
    | \S
    """,
    re.VERBOSE,
)


def token_spans(text: str) -> list[tuple[int, int]]:
    """Where the tokens of one sentence lie. Hyphens, "n't" and "'s" are tokens of their own."""
    return [match.span() for match in _TOKEN.finditer(text)]


def words_of(text: str) -> list[str]:
    """The tokens of one sentence."""
    return _TOKEN.findall(text)
