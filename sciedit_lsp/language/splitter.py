"""Sentence boundaries in scientific prose."""

import re

from sciedit_lsp.language.tokens import DISPLAY, LEADING_ABBREVIATIONS, STAND_INS, TRAILING_ABBREVIATIONS

# A citation after the stop ("as shown._CITE_ Next") stays with the sentence that it supports.
_POSSIBLE_END = re.compile(
    rf"""(?P<stop>[.!?](?![.!?])|{DISPLAY}) [)\]”’"']{{0,4}} (?:\s?_CITE_(?=\s+[A-Z]|\s*$))? (?=\s+\S)""", re.VERBOSE
)
_WORD_BEFORE = re.compile(r"[\w.]*$")
_WORD_AFTER = re.compile(r"""\s+(?P<opener>[(\[“‘"']*)(?P<word>\w*)""")
_DOTTED = re.compile(r"(?:\w{1,2}\.)+[A-Za-z]")
_QUESTION_VERB = re.compile(r" (?:do|does|did|is|are|can)\b")
_LATIN_LEADS = frozenset({"e.g", "i.e", "w.r.t", "s.t", "c.f", "a.k.a"})
# A letter is no initial where it is a unit ("300 K", but "in 1990 J. Smith") or a name ("vitamin D").
_LETTER_OF_ITS_OWN = re.compile(
    r"""(?: (?:\d(?<!\b1[5-9]\d\d)(?<!\b20\d\d)|_MATH_) [ ] [ACFGJKLMNTVWghms] | [°/]\w
          | \b(?i:appendix|vitamin|hepatitis|group|type|panel|phase|class|sample|model) [ ] [A-Z] )\Z""",
    re.VERBOSE,
)
_LOOK_BACK = 40

# Words that open sentences but are no names, which settles "vitamin A. The" against "A. Smith".
SENTENCE_OPENERS = frozenset(
    """A According Additionally After All Also Although An And Another As Assume At Because Before Both But By
    Clearly Consequently Consider Define Each Even Every Figure Finally First For From Further Furthermore Given
    Hence Here How However If In Indeed Instead It Its Let Many Moreover Most Nevertheless Next No Note Now On
    Once One Other Our Second Section See Several Similarly Since So Some Such Suppose Table That The Their Then
    There Therefore These They This Those Thus To Under Using We What When Which While With Yet You""".split()
)
# These start a new sentence even where the author forgot the capital.
_PLAIN_OPENERS = frozenset(
    "although finally furthermore here however it moreover our the there therefore these they this we".split()
)
_DISPLAY_CONTINUATIONS = frozenset({"Where", "Which", "And"})
# Shortened words that the tokenizer leaves apart from their dot. Like "etc.", they may end a sentence.
_CLIPPED_WORDS = frozenset(
    """Acad Adv Am Anal Ann Appl Astron Astrophys Biol Bull Chem Co Comm Commun Comput Conf Eur Int Lett Math Mech Mod
    Nat Natl Nucl Opt Phys Proc Res Rev Sci Soc Stat Supp Theor Trans anhyd assoc calcd coeff conc equiv""".split()
)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where the sentences of a passage lie, without the space between them."""
    spans = []
    start = len(text) - len(text.lstrip())
    for end in _POSSIBLE_END.finditer(text):
        after = _WORD_AFTER.match(text, end.end())
        if after and end.start() >= start and _ends_sentence(text, start, end, after):
            spans.append((start, end.end()))
            start = after.start("opener")
    stop = len(text.rstrip())
    return [*spans, (start, stop)] if start < stop else spans


def _ends_sentence(text: str, start: int, end: re.Match[str], after: re.Match[str]) -> bool:
    following = after["word"]
    capitalized = following[:1].isupper()
    if end["stop"] == DISPLAY:
        return capitalized and following not in _DISPLAY_CONTINUATIONS and not after["opener"]
    if end["stop"] != ".":
        return capitalized or (following in STAND_INS and end.end() == end.end("stop"))
    before = _WORD_BEFORE.search(text, max(start, end.start() - _LOOK_BACK), end.start())
    previous = before[0] if before else ""
    lowered = previous.lower()
    if previous == DISPLAY and following == "Where":
        return bool(_QUESTION_VERB.match(text, after.end()))
    if lowered in _LATIN_LEADS:
        return False
    if lowered in LEADING_ABBREVIATIONS:  # unless it is a word or a unit too: "for 5 sec. The"
        return following in SENTENCE_OPENERS and following != "A" and not after["opener"] and lowered != "cf"
    if lowered in ("no", "p") and not capitalized:
        return False
    if previous.isdigit() and start + len(previous) == end.start():
        return False  # the number of a step or a heading
    is_initial = len(previous) == 1 and previous.isalpha()
    if (
        is_initial
        and capitalized
        and _LETTER_OF_ITS_OWN.search(text, max(start, end.start() - _LOOK_BACK), end.start())
    ):
        return not (len(following) == 1 and text.startswith(".", after.end()))
    is_clipped = lowered in TRAILING_ABBREVIATIONS or previous in _CLIPPED_WORDS
    if is_initial or is_clipped or previous.endswith(".") or _DOTTED.fullmatch(previous):
        return following in SENTENCE_OPENERS and not (is_initial and text.startswith(".", after.end()))
    if following[:1].islower():
        # A short word before the dot is more often an unlisted abbreviation than a missed capital.
        is_word = len(previous) > 4 or previous in STAND_INS or following in _PLAIN_OPENERS
        return is_word and not after["opener"] and (previous != DISPLAY or following in _PLAIN_OPENERS)
    return bool(following) and not (following[0].isdigit() and len(previous) < 5 and previous.istitle())
