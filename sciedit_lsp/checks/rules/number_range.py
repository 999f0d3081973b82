import re
from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered, advice, linked
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence

_NUMBER = r"[0-9]{1,4}(?:\.[0-9]+)?"
_RANGE = re.compile(rf"(?<![^ (])({_NUMBER})([-–])({_NUMBER})(?![\w\-–/]|\.\d)")
_LATER_END = re.compile(r"[^,;]{0,30}?\b(?:and|to)\b")
_DASHED = "dashed"


class NumberRange(DocumentRule):
    """A range has a dash after "between", or a hyphen where the document mostly uses an en dash.

    A dash cannot stand for the "and" after "between".

    Before: The films are between 5--10 nm thick.

    After: The films are between 5 and 10 nm thick.
    """

    name = "number-range"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        text = sentence.text
        for match in _RANGE.finditer(text) if "-" in text or "–" in text else ():
            low, dash, high = match.groups()
            if float(low) >= float(high):
                continue
            previous = sentence.text[: match.start()].rstrip().rpartition(" ")[2]
            if previous.lower() == "between" and not _LATER_END.match(text, match.end()):
                message = "After “between”, join the two numbers with “and”."
                suggestion = rewrite(self, match.start(), match[0], f"{low} and {high}", message=message)
                yield Mention(match.start(), match.end(), "", suggestion=suggestion)
            elif dash == "–":
                yield Mention(match.start(), match.end(), _DASHED)
            elif not previous[:1].isupper():  # "COM 12-34" is a name
                message = "Elsewhere the document writes ranges with an en dash, not a hyphen."
                suggestion = rewrite(self, match.start(), match[0], f"{low}–{high}", message=message, confidence=0.7)
                yield Mention(match.start(), match.end(), "hyphenated", suggestion=suggestion)

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        yield from advice([numbered for numbered in mentions if not numbered[1].key])
        dashed = [numbered for numbered in mentions if numbered[1].key == _DASHED]
        hyphenated = advice([numbered for numbered in mentions if numbered[1].key])
        if len(dashed) >= len(hyphenated):
            yield from ((number, linked(suggestion, dashed[0])) for number, suggestion in hyphenated)
