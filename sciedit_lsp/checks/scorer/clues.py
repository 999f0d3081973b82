"""Puts into words what the other checks and the patterns saw in a sentence."""

from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.scorer.evidence import Clue
from sciedit_lsp.checks.scorer.patterns import Pattern
from sciedit_lsp.language.sentence import ParsedSentence, Sentence, Token
from sciedit_lsp.markup.passage import Placeholder, PlaceholderKind

_MOST_DOUBTS = 3
_LEAST_CONFIDENCE = 0.2  # a weaker proposal is too often wrong to be mentioned
_LONG_SENTENCE = 40  # words
_LONGEST_SOURCE = 24  # characters of a formula or a command in an excerpt

_DOUBTS = {
    "agreement": "Two words may not agree in number",
    "capitalization": "A capital may be missing or needless",
    "confused-word": "A word may be confused with another",
    "missing-article": "An article may be missing",
    "missing-comma": "A comma may be missing",
    "missing-hyphen": "A hyphen may be missing",
    "missing-word": "A word may be missing",
    "needless-article": "An article may be needless",
    "needless-comma": "A comma may be needless",
    "needless-hyphen": "A hyphen may be needless",
    "needless-word": "A word may be needless",
    "noun-number": "A noun may have the wrong number",
    "preposition": "The preposition may be wrong",
    "punctuation": "The punctuation may be wrong",
    "that-which": "The relative pronoun may be wrong",
    "verb-form": "A verb may have the wrong form",
    "word-form": "A word may have the wrong form",
    "word-order": "The word order may be wrong",
    "wrong-article": "The article may be wrong",
}


def find_clues(
    parsed: ParsedSentence, doubts: Sequence[Suggestion], matches: Sequence[tuple[Pattern, Token]]
) -> Iterator[Clue]:
    """`doubts` are the learned models' proposals, the most confident first."""
    sentence, total = parsed.sentence, sum(one.confidence for one in doubts)
    for one in doubts[:_MOST_DOUBTS]:
        if one.confidence >= _LEAST_CONFIDENCE:
            text = f"{_DOUBTS.get(one.rule, 'Something may be wrong')} in “{_place(sentence, one)}”."
            yield Clue("proposals", one.confidence / total, text, one.start, one.end, is_firm=False)
    for pattern, token in matches:
        if pattern.reason and not sentence.is_locked(token.start, token.end):
            text = pattern.reason.format(_excerpt(sentence, token.start, token.end).strip("(),;:"))
            yield Clue(pattern.name, 1.0, text, token.start, token.end)
    if sentence.word_count >= _LONG_SENTENCE:
        yield Clue("length", 1.0, f"It is long ({sentence.word_count} words).", is_firm=False)


def rule_clues(sentence: Sentence, hits: Sequence[Suggestion]) -> Iterator[Clue]:
    """Each rule's own message, with the place unless the message quotes it."""
    total = sum(one.confidence for one in hits) or 1.0
    for one in hits:
        text = one.message
        if f"“{sentence.text[one.start : one.end]}”" not in text:
            text = f"{text.removesuffix('.')} (in “{_place(sentence, one)}”)."
        yield Clue("rules", one.confidence / total, text, one.start, one.end)


def _place(sentence: Sentence, found: Suggestion) -> str:
    """With a word on each side: an article or a mark cannot be found without them."""
    preceding, following = sentence.text.rfind(" ", 0, found.start), sentence.text.find(" ", found.end)
    start = max(preceding - 1, 0)
    return (
        _excerpt(sentence, start, found.end) if following < 0 else _excerpt(sentence, start, following + 1).rstrip(",;")
    )


def _excerpt(sentence: Sentence, start: int, end: int) -> str:
    """The whole words at a range, with formulas and commands as the author wrote them."""
    text = sentence.text
    start, end = text.rfind(" ", 0, start + 1) + 1, f"{text} ".find(" ", end)
    pieces = []
    for placeholder in sentence.placeholders:
        if start <= placeholder.start < end:
            pieces += [text[start : placeholder.start], _shown(placeholder)]
            start = placeholder.end
    excerpt = "".join([*pieces, text[start:end]])
    return excerpt.removesuffix(".") if end == len(text) else excerpt


def _shown(placeholder: Placeholder) -> str:
    is_readable = placeholder.kind in (PlaceholderKind.MATH, PlaceholderKind.CODE, PlaceholderKind.OPAQUE)
    return placeholder.source if is_readable and 0 < len(placeholder.source) <= _LONGEST_SOURCE else "…"
