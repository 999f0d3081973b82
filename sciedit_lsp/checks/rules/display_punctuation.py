from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.displays import can_take_punctuation, displayed_formulas
from sciedit_lsp.checks.patterns.flow import RUNNING_TEXT
from sciedit_lsp.checks.patterns.neighbours import EDGE, after, before
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.splitter import SENTENCE_OPENERS

_SUBORDINATORS = frozenset("although because if since when whenever while whereas".split())
_AFTER_A_COMMA = frozenset("but hence i.e. namely respectively where whereas whence".split())
_STARTS_A_CLAUSE = frozenset("and hence|and so|and therefore|and thus|so we|so the|so it|so _MATH_".split("|"))
_MESSAGES = {
    ".": "The sentence ends with this formula, so the formula needs a full stop.",
    ",": "A formula is part of its sentence, and this one needs a comma before “{}”.",
}


class DisplayPunctuation(ConventionRule):
    r"""A displayed formula lacks the comma or full stop that its sentence needs, or has the wrong one.

    A formula is punctuated as if it were words. The fix goes inside the display. A document that leaves a mark out at
    least eight times, and more often than not, is left alone unless `strictness` is "strict".

    Before: The energy is \[ E = m c^2 \] where $m$ is the mass.

    After: The energy is \[ E = m c^2, \] where $m$ is the mass.
    """

    name = "display-punctuation"
    habit_from = 8

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for display in displayed_formulas(sentence):
            following = after(sentence, display)
            mark = following.text if following.text in (",", ".", ";") else ""
            last = following if mark else display
            needed = _needed_mark(sentence, display, after(sentence, last), mark)
            if needed == mark != "":
                yield Mention(display.start, display.end, needed)
            elif needed and mark != ";" and display.index > 0 and (mark or can_take_punctuation(sentence, display)):
                old, message = text_of(sentence, display, last), _MESSAGES[needed].format(after(sentence, last).lower)
                suggestion = rewrite(self, display.start, old, display.text + needed, message=message, confidence=0.85)
                yield Mention(display.start, last.end, needed + mark, suggestion=suggestion)


def _needed_mark(sentence: ParsedSentence, display: Token, following: Token, mark: str) -> str | None:
    if following is EDGE:
        place = sentence.sentence
        may_run_on = place.closes_passage and (place.kind not in RUNNING_TEXT or mark == ",")
        return None if may_run_on or _awaits_main_clause(sentence, display) else "."
    if following.text in SENTENCE_OPENERS and following.text not in ("Which", "With", "And", "For", "A"):
        return "." if mark == "," and not _awaits_main_clause(sentence, display) else None
    pair = f"{following.text} {after(sentence, following).text}"
    if following.lower in _AFTER_A_COMMA or pair in _STARTS_A_CLAUSE:
        return ","
    if following.lower == "which":  # "a map ... which is onto" may be restrictive
        return "," if mark or before(sentence, display).tag not in ("NN", "NNS", "NNP") else None
    if following.text in ("then", "we", "it") and _awaits_main_clause(sentence, display):
        return ","
    return "," if mark == "." and following.text in ("with", "and") else None


def _awaits_main_clause(sentence: ParsedSentence, display: Token) -> bool:
    earlier = sentence.tokens[: display.index]
    is_subordinate = sentence.tokens[0].lower in _SUBORDINATORS
    return is_subordinate and not any(token.lower in (",", "then", "we") for token in earlier[2:])
