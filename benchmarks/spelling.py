"""Measures the spelling rule on corpus documents that no word list or n-gram table has seen.

python -m benchmarks.spelling CORPUS [--part tuning] [--show 20]

Typos are planted one to a sentence. The real misspellings are codespell's, so that package must be installed.
"""

import argparse
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.rules.spelling import Spelling
from sciedit_lsp.checks.spelling.slips import NEIGHBOURING_KEYS
from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.language.lexicon import look_up, spelling_variant
from sciedit_lsp.language.sentence import ParsedSentence, Sentence, Token
from sciedit_lsp.language.tokens import token_spans
from sciedit_lsp.training.corpus import read_corpus

_PARTS = ("report", "tuning")


class Typo(NamedTuple):
    sentence: str
    edit: Edit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--part", choices=_PARTS, default="report", help="a half of the documents and of the list")
    parser.add_argument("--typos", type=int, default=3000, help="how many of each kind")
    parser.add_argument("--show", type=int, default=0, help="print this many failures of each kind")
    arguments = parser.parse_args()
    documents = [
        list(document.sentences())
        for document in read_corpus(arguments.corpus)
        if document.held_out and _part(document.paragraphs[0]) == arguments.part
    ]
    measure(documents, arguments.part, arguments.typos, arguments.show)


def measure(documents: list[list[str]], part: str, count: int, show: int) -> None:
    sentences = [sentence for document in documents for sentence in document]
    generator = random.Random(0)
    print("| typos | planted | found | first suggestion right |\n|---|--:|--:|--:|")
    slips = _planted(sentences, count, generator, _keyboard_slip)
    for name, typos in (
        ("real misspellings", _real_misspellings(sentences, count, generator, part)),
        ("keyboard slips that make no word", [typo for typo in slips if not look_up(typo.edit.text).is_standard]),
        ("keyboard slips that make another word", [typo for typo in slips if look_up(typo.edit.text).is_standard]),
        ("keyboard slips in a capitalized word", _planted(sentences, count, generator, _keyboard_slip, _capitalized)),
        ("missing space", _planted(sentences, count, generator, _missing_space)),
        ("space inside a word", _planted(sentences, count, generator, _needless_space)),
    ):
        _report_recall(name, typos, show)

    alarms = [(document[number], found) for document in documents for number, found in _check(document)]
    words = sum(sentence.count(" ") + 1 for sentence in sentences)
    print(f"\n{len(alarms)} findings in {words:,} untouched words: {1000 * len(alarms) / words:.2f} per 1,000")
    for sentence, found in generator.sample(alarms, min(show, len(alarms))):
        print(
            f"    {found.confidence:.2f} {_excerpt(sentence, found.start, found.end)} → {found.fixes[0].edits[0].text}"
        )


def _report_recall(name: str, typos: Sequence[Typo], show: int) -> None:
    missed, miscorrected = [], []
    for sentence, edit in typos:
        text, end = apply_edits(sentence, [edit]), edit.start + len(edit.text)
        found = next((one for _, one in _check([text]) if one.start < end and edit.start < one.end), None)
        described = f"{_excerpt(text, edit.start, end)} for {sentence[edit.start : edit.end]}"
        if found is None:
            missed.append(f"missed: {described}")
        elif apply_edits(text, found.fixes[0].edits) != sentence:
            miscorrected.append(f"offered {found.fixes[0].edits[0].text}: {described}")
    hits = len(typos) - len(missed)
    print(f"| {name} | {len(typos):,} | {hits / len(typos):.1%} | {1 - len(miscorrected) / max(hits, 1):.1%} |")
    for failure in missed[:show] + miscorrected[:show]:
        print(f"    {failure}")


def _check(document: Sequence[str]) -> list[tuple[int, Suggestion]]:
    rule = Spelling()
    mentions = [(number, one) for number, text in enumerate(document) for one in rule.observe(_unparsed(text))]
    return list(rule.judge(mentions, CheckOptions()))


def _unparsed(text: str) -> ParsedSentence:
    """The rule reads no tags, so the parser's time is saved."""
    tokens = [
        Token(index, text[start:end], text[start:end].lower(), start, end, "", "", index, "")
        for index, (start, end) in enumerate(token_spans(text))
    ]
    return ParsedSentence(Sentence(text), tokens)


def _real_misspellings(sentences: list[str], count: int, generator: random.Random, part: str) -> list[Typo]:
    """Each entry of the list whose one correction is in the text has the same chance."""
    places = defaultdict(list)
    for sentence in sentences:
        for start, end in _words(sentence):
            places[sentence[start:end]].append((sentence, start, end))
    lines = (files("codespell_lib") / "data" / "dictionary.txt").read_text(encoding="utf-8").splitlines()
    entries = [
        (wrong, right)
        for wrong, _, right in (line.partition("->") for line in lines)
        if right in places and wrong.isalpha() and _part(right) == part and not spelling_variant(wrong)
    ]
    return [
        Typo(sentence, Edit(start, end, wrong))
        for wrong, right in generator.sample(entries, min(count, len(entries)))
        for sentence, start, end in [generator.choice(places[right])]
    ]


def _planted(
    sentences: list[str],
    count: int,
    generator: random.Random,
    spoil: Callable[[str, int, int, random.Random], Edit],
    words: Callable[[str], Iterator[tuple[int, int]]] | None = None,
) -> list[Typo]:
    """Each keystroke of a word has the same chance, so long words get more."""
    typos = []
    for sentence in generator.choices(sentences, [len(sentence) for sentence in sentences], k=count):
        if spans := list((words or _words)(sentence)):
            [(start, end)] = generator.choices(spans, [end - start for start, end in spans])
            typos.append(Typo(sentence, spoil(sentence, start, end, generator)))
    return [typo for typo in typos if apply_edits(typo.sentence, [typo.edit]) != typo.sentence]


def _keyboard_slip(sentence: str, start: int, end: int, generator: random.Random) -> Edit:
    word = sentence[start:end]
    place = generator.randrange(word.istitle(), len(word))
    head, key, tail = word[:place], word[place], word[place + 1 :]
    nearby = generator.choice(NEIGHBOURING_KEYS[key])
    typed = generator.choice([tail, nearby + tail, key + nearby + tail, key * 2 + tail, tail[:1] + key + tail[1:]])
    return Edit(start, end, head + typed)


def _missing_space(sentence: str, start: int, end: int, _: random.Random) -> Edit:
    last = dict(_words(sentence)).get(end + 1, end) if sentence[end : end + 1] == " " else end
    return Edit(start, last, sentence[start:last].replace(" ", ""))


def _needless_space(sentence: str, start: int, end: int, generator: random.Random) -> Edit:
    cut = generator.randrange(start + 1, end)
    return Edit(start, end, f"{sentence[start:cut]} {sentence[cut:end]}")


def _words(sentence: str) -> Iterator[tuple[int, int]]:
    spans = token_spans(sentence)
    return ((start, end) for start, end in spans if end - start > 1 and not sentence[start:end].strip(ascii_lowercase))


def _capitalized(sentence: str) -> Iterator[tuple[int, int]]:
    """Common words of five letters or more, wherever they have a capital."""
    for match in re.finditer(r"\b[A-Z][a-z]{4,}\b", sentence):
        if look_up(match[0]).is_standard:
            yield match.span()


def _part(text: str) -> str:
    return _PARTS[zlib.crc32(text.encode()) % 2]


def _excerpt(text: str, start: int, end: int) -> str:
    return f"{text[max(start - 25, 0) : start]}[{text[start:end]}]{text[end : end + 20]}"


if __name__ == "__main__":
    main()
