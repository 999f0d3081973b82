import re
from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered, advice, is_habit
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns.flow import RUNNING_TEXT, is_clause, last_mark
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import DISPLAY
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

_CARRIES_ON = "carries on"
_FEWEST_TOKENS = 6
_HABIT_FROM = 5
_LAST_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS", "CD", "JJ", "JJR", "RB", "VBN", "-RRB-", "XX"})
_UNREADABLE = (PlaceholderKind.OPAQUE, PlaceholderKind.CODE)
_CLOSING_MARK = re.compile(r"(?:[.,:;?…]|\\[lc]?dots[a-z]?)\Z")
_LEADS_IN = frozenset("following follows below either example instance namely say".split())


class MissingFullStop(DocumentRule):
    """A paragraph's last sentence has no full stop.

    A sentence that leads into a list, a table or a listing is left alone, and so are slides and notes in which most
    paragraphs end without one.

    Before: The two estimates agree within their errors

    After: The two estimates agree within their errors.
    """

    name = "missing-full-stop"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        place, last = sentence.sentence, sentence.tokens[-1]
        is_scrap = place.kind in (PassageKind.ITEM, PassageKind.CELL)
        if place.opens_passage and (is_scrap or sentence.text[0].islower() or sentence.text.startswith(DISPLAY)):
            yield Mention(0, 0, _CARRIES_ON)
        if not place.closes_passage or place.kind not in RUNNING_TEXT or last.text == DISPLAY:
            return
        if last_mark(sentence) == ".":
            yield Mention(0, 0, "")
        elif _is_complete(sentence):
            message = "End the sentence with a full stop."
            suggestion = rewrite(self, last.start, last.text, f"{last.text}.", message=message, confidence=0.7)
            yield Mention(last.start, last.end, "", suggestion=suggestion)

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        lead_ins = {number - 1 for number, mention in mentions if mention.key == _CARRIES_ON}
        ends = [(number, mention) for number, mention in mentions if not mention.key and number not in lead_ins]
        if not is_habit(ends, _HABIT_FROM):
            yield from advice(ends)


def _is_complete(sentence: ParsedSentence) -> bool:
    tokens, last = sentence.tokens, sentence.tokens[-1]
    mark = last_mark(sentence)
    if len(tokens) < _FEWEST_TOKENS or last.tag not in _LAST_TAGS or not (mark.isalnum() or mark in "_%"):
        return False
    placeholder = sentence.sentence.placeholder_at(last.start)
    if placeholder and (placeholder.kind in _UNREADABLE or _has_stop(placeholder.source)):
        return False
    if any(token.text == "." for token in tokens[-4:]):  # a note's mark, or the start of the next sentence
        return False
    if not sentence.text[0].isupper() or tokens[0].tag[0] == "W" or any(token.lower in _LEADS_IN for token in tokens):
        return False
    root = next((token for token in tokens if token.head == token.index), last)
    return is_clause(sentence, root) and not (tokens[0].tag in ("VBZ", "VBP", "MD") or tokens[0].lower == "if")


def _has_stop(formula: str) -> bool:
    return bool(_CLOSING_MARK.search(formula.rstrip("$\\) ")))
