"""Rules that are tables of wrong phrases.

A row gives the wrong words and the right ones in brackets, amid their context: `depend* ADV? [of|from > on]`.

    a|b      either word                   !a|b   any other token, or none
    word*    any form of the verb          item?  may be absent (context only)
    NNS      a token with this tag         NOUN   a class of words or tags from CLASSES
    NNS&!a   such a token, but not "a"

On the right, `/` parts alternative fixes, `word*` takes the form of the first wrong word, a tag stands for the last
wrong word in that form, and HYPHENS, SPACES or SOLID join the same words in another way. A line that starts with
`#` is the message for the rows below it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import ClassVar, NamedTuple

from sciedit_lsp.checks.patterns.neighbours import EDGE, continues_compound, starts_compound
from sciedit_lsp.checks.rewriting import quoted, rewrite, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.inflection import VERB_TAGS, inflect, match_case
from sciedit_lsp.language.sentence import ParsedSentence, Token

CLASSES = {
    "ADJ": "JJ JJR JJS",
    "ADV": "RB",
    "ARTICLE": "a an the",
    "BE": "am is are was were be been being",
    "COUNT": "two three four five six seven eight nine ten",
    "DET": "a an the this these those its their our each every any some all",
    "EDGE": "",
    "FORMULA": "_math_ _mathdisp_",
    "HAVE": "has have had having",
    "MODAL": "can could may might must shall should will would",
    "NOUN": "NN NNS NNP NNPS",
    "ORDINAL": "zeroth first second third fourth fifth sixth seventh eighth",
    "STOP": ". , ; : ) ?",
}
_JOINERS = {"HYPHENS": "-", "SPACES": " ", "SOLID": ""}


class _Item(NamedTuple):
    wanted: frozenset[str]  # lower-case words, and tags; any token if empty
    barred: frozenset[str]


class _Row(NamedTuple):
    items: tuple[_Item, ...]
    anchor: int  # the item that the row is filed under
    start: int  # of the wrong words
    end: int
    right: tuple[str, ...]
    message: str


class PhraseRule(SentenceRule):
    phrases: ClassVar[str]  # a row a line
    message: ClassVar[str] = "Write {right}, not {wrong}."
    safe: ClassVar[bool] = False
    confidence: ClassVar[float] = 0.85

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        rows, tokens, done = self._rows, sentence.tokens, -1
        for token in tokens:
            if token.lower in rows:
                for row in rows[token.lower]:
                    first = token.index - row.anchor
                    if token.index > done and _matches(row, tokens, first):
                        done = first + row.end - 1
                        yield from self._suggest(sentence, row, first)

    def _suggest(self, sentence: ParsedSentence, row: _Row, first: int) -> Iterator[Suggestion]:
        wrong = sentence.tokens[first + row.start : first + row.end]
        shown = sentence.tokens[first + min(row.start, row.anchor) : first + max(row.end, row.anchor + 1)]
        expects_hyphen = any("-" in item.wanted for item in row.items[: row.start])
        in_compound = starts_compound(sentence, shown[-1]) or (
            continues_compound(sentence, shown[0]) and not expects_hyphen
        )
        in_name = any(token.text[0].isupper() for token in wrong[1:]) and row.right[0] not in _JOINERS
        is_joined = row.right[0] == "HYPHENS" and not all(token.text.isalpha() for token in wrong)
        if in_compound or in_name or is_joined:
            return
        old = text_of(sentence, shown[0], shown[-1])
        lead, trail = old[: wrong[0].start - shown[0].start], old[wrong[-1].end - shown[0].start :]
        rights = [_spell_out(right, wrong) for right in row.right]
        new = [_joined(lead, right, trail, old) for right in rights if right is not None]
        if new:
            message = row.message.format(right=" or ".join(map(quoted, new)), wrong=quoted(old))
            yield rewrite(self, shown[0].start, old, *new, message=message, safe=self.safe, confidence=self.confidence)

    @cached_property
    def _rows(self) -> dict[str, list[_Row]]:
        rows, message = defaultdict(list), self.message
        for line in filter(None, map(str.strip, self.phrases.splitlines())):
            if line.startswith("# "):
                message = line.removeprefix("# ")
                continue
            for row in _read_rows(line, message):
                for word in row.items[row.anchor].wanted:
                    rows[word].append(row)
        return dict(rows)


def _matches(row: _Row, tokens: Sequence[Token], first: int) -> bool:
    for index, (wanted, barred) in enumerate(row.items, first):
        token = tokens[index] if 0 <= index < len(tokens) else EDGE
        if token.lower in barred or token.tag in barred or (wanted and wanted.isdisjoint((token.lower, token.tag))):
            return False
    return True


def _spell_out(right: str, wrong: Sequence[Token]) -> str | None:
    if right in _JOINERS:
        return _JOINERS[right].join(token.text for token in wrong if token.text != "-")
    words = [_spell_word(word, wrong) for word in right.split()]
    return None if None in words else match_case(" ".join(filter(None, words)), wrong[0].text)


def _spell_word(word: str, wrong: Sequence[Token]) -> str | None:
    if word.endswith("*"):
        tags = sorted(VERB_TAGS, key=lambda tag: tag != wrong[0].tag)
        return inflect(word[:-1], next((tag for tag in tags if inflect(wrong[0].lower, tag) == wrong[0].lower), "VB"))
    return inflect(wrong[-1].lower, word) if word in VERB_TAGS else word


def _joined(lead: str, right: str, trail: str, old: str) -> str:
    if right:
        return lead + right + trail
    return lead.rstrip() + trail if lead else match_case(trail.lstrip(), old)


def _read_rows(line: str, message: str) -> Iterator[_Row]:
    """One row for each way to leave out the optional items."""
    before, _, rest = line.partition("[")
    edit, _, after = rest.partition("]")
    wrong, _, right = edit.partition(">")
    rights = tuple(part.strip() for part in right.split("/"))
    for lead, middle, trail in product(*map(_read_items, (before, wrong, after))):
        items = (*lead, *middle, *trail)
        anchor = max(range(len(items)), key=lambda index: _rarity(items[index]))
        yield _Row(items, anchor, len(lead), len(lead) + len(middle), rights, message)


def _read_items(text: str) -> Iterator[tuple[_Item, ...]]:
    options = [[_read_item(word[:-1]), None] if word.endswith("?") else [_read_item(word)] for word in text.split()]
    return (tuple(filter(None, chosen)) for chosen in product(*options))


def _read_item(text: str) -> _Item:
    wanted, _, barred = text.partition("!")
    return _Item(_read_choices(wanted.removesuffix("&")), _read_choices(barred))


def _read_choices(text: str) -> frozenset[str]:
    choices: set[str] = set()
    for word in filter(None, text.split("|")):
        if word.endswith("*"):
            choices.update(inflect(word[:-1], tag) or word[:-1] for tag in VERB_TAGS)
        else:
            choices.update(CLASSES.get(word, word).split(" "))
    return frozenset(choices)


def _rarity(item: _Item) -> int:
    """Long words are rare. An item with a tag cannot be looked up by word."""
    return 0 if any(map(str.isupper, item.wanted)) else min(map(len, item.wanted), default=0)
