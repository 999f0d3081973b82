import re
from collections.abc import Iterator

from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.splitter import SENTENCE_OPENERS
from sciedit_lsp.markup.passage import PassageKind

_OPENER = "|".join(sorted(SENTENCE_OPENERS))
# Each pattern starts at its mark or space, which keeps the search fast.
_SPARE_SPACE = re.compile(r" (?<=[\w)%] )(?:[,;?]|\.(?! \.)|:(?= [A-Za-z]))(?= |$)| (?<=[\w.] )\)|\( (?=\w)")
_SHIFTED_SPACE = re.compile(r" (?<=[\w)] )([,;])(?=[A-Za-z_])")
_NO_SPACE = re.compile(
    rf"""[,;](?<=[a-z]{{3}}.|.._.|..\),)(?=[A-Za-z][a-z]+\b)
       | \.(?<=[a-z]{{3}}.|.._.|..\).)(?=(?:{_OPENER})[ ,])
       | \((?<=[a-z]{{4}}.)(?=(?:see|e\.g|i\.e|cf|Figs?|Figure|Table)\b|(?![IVX]+\))[A-Z]{{3,}}s?\))
       | \)(?<=[a-z]{{4}}.|.[A-Z]{{3}}.)(?=(?:and|are|is|of|the|that|to|was|were|which|with)\ )""",
    re.VERBOSE,
)
_MARKS = {",": "a comma", ";": "a semicolon", ".": "a full stop", ":": "a colon", "?": "a question mark"}


class PunctuationSpace(SentenceRule):
    """A space is on the wrong side of a punctuation mark.

    In English a comma, full stop, colon, semicolon or question mark touches the word before it and has a space after
    it. Brackets touch what they hold.

    Before: The rate rises ,but the error(see below) falls.

    After: The rate rises, but the error (see below) falls.
    """

    name = "punctuation-space"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        if sentence.sentence.kind is PassageKind.CELL:
            return
        text = sentence.text
        for match in _SPARE_SPACE.finditer(text):
            mark = match[0].strip()
            if not text.endswith("_MATHDISP_", 0, match.start()):
                place = f"before {_MARKS[mark]}" if mark in _MARKS else "just inside a bracket"
                yield rewrite(self, match.start(), match[0], mark, message=f"Put no space {place}.", safe=True)
        for match in _SHIFTED_SPACE.finditer(text):
            message = f"The space goes after {_MARKS[match[1]]}, not before it."
            yield rewrite(self, match.start(), match[0], f"{match[1]} ", message=message, safe=True)
        for match in _NO_SPACE.finditer(text):
            mark = match[0]
            if not text.endswith("_MATHDISP_", 0, match.start()):
                new, side = (" (", "before") if mark == "(" else (f"{mark} ", "after")
                message = f"Put a space {side} {_MARKS.get(mark, 'the bracket')}."
                yield rewrite(self, match.start(), mark, new, message=message, confidence=0.85)
