"""Puts into words what the other checks and the patterns saw in a sentence."""

from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.rule import Proposal, Suggestion
from sciedit_lsp.checks.scorer.evidence import Clue
from sciedit_lsp.checks.scorer.patterns import Pattern
from sciedit_lsp.language.sentence import ParsedSentence, Sentence, Token
from sciedit_lsp.markup.passage import Placeholder

_MOST_OF_A_GROUP = 3
_LEAST_LEAD = -1.0  # a proposal further below its threshold is too often wrong to be mentioned
_LONG_SENTENCE = 40  # words
_LONGEST_WORD = 24  # characters in an excerpt
_SMALL_EXCERPT = 4  # characters; a mark or an article cannot be found without its neighbours

_DOUBTS = {
    "missing-article": "an article may be missing",
    "needless-article": "an article may be needless",
    "wrong-article": "an article may be wrong",
    "missing-comma": "a comma may be missing",
    "needless-comma": "a comma may be needless",
    "missing-hyphen": "a hyphen may be missing",
    "needless-hyphen": "a hyphen may be needless",
    "missing-word": "a word may be missing",
    "needless-word": "a word may be needless",
    "confused-word": "a word may be confused with another",
    "noun-number": "a noun may have the wrong number",
    "that-which": "“that” and “which” may be confused",
}


def find_clues(
    parsed: ParsedSentence,
    hits: Sequence[Suggestion],
    proposals: Sequence[Proposal],
    matches: Sequence[tuple[Pattern, Token]],
) -> Iterator[Clue]:
    """One clue for each place. `hits` and `proposals` come best first."""
    sentence = parsed.sentence
    taken = list(sentence.locked)

    def claim(start: int, end: int) -> bool:
        is_free = not any(start < other_end and other_start < end for other_start, other_end in taken)
        taken.append((start, end))
        return is_free

    likely = [proposal.suggestion for proposal in proposals if proposal.lead > _LEAST_LEAD]
    for group, suggestions in (("rules", hits), ("proposals", likely)):
        chosen = [one for one in suggestions[:_MOST_OF_A_GROUP] if claim(one.start, one.end)]
        total = sum(one.confidence for one in chosen) or 1.0
        for one in chosen:
            doubt = _DOUBTS.get(one.rule) or f"check the {one.rule.replace('-', ' ')}"
            around = 1 if one.end - one.start < _SMALL_EXCERPT else 0
            yield Clue(group, one.confidence / total, f"{doubt} at “{_excerpt(sentence, one.start, one.end, around)}”")
    for pattern, token in matches:
        if pattern.reason and claim(token.start, token.end):
            yield Clue(pattern.name, 1.0, pattern.reason.format(_excerpt(sentence, token.start, token.end, 0)))
    if (words := sum(token.text[0].isalnum() for token in parsed.tokens)) >= _LONG_SENTENCE:
        yield Clue("length", 1.0, f"it is long ({words} words)")


def _excerpt(sentence: Sentence, start: int, end: int, around: int) -> str:
    """The whole words at a range, and `around` more on each side, with formulas as the author wrote them."""
    text = sentence.text
    for _ in range(around + 1):
        start = text.rfind(" ", 0, max(start - bool(_), 0)) + 1
        end = found if (found := text.find(" ", end + bool(_))) >= 0 else len(text)
    pieces = []
    for placeholder in sentence.placeholders:
        if start <= placeholder.start < end:
            pieces += [text[start : placeholder.start], _shown(placeholder)]
            start = placeholder.end
    return "".join([*pieces, text[start:end]]).strip(" .,;:")


def _shown(placeholder: Placeholder) -> str:
    source = placeholder.source
    return source if 0 < len(source) <= _LONGEST_WORD and source.isprintable() else "…"
