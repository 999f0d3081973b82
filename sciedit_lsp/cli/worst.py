"""The sentences most in need of work, over all files."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TextIO

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.formats.concise import location
from sciedit_lsp.cli.terminal import Painter, printable
from sciedit_lsp.engine.findings import NEEDS_EDITING
from sciedit_lsp.engine.report import ScoredSentence

Ranking = list[tuple[CheckedFile, ScoredSentence]]


def rank(files: Iterable[CheckedFile], count: int) -> Ranking:
    scored = ((file, sentence) for file in files for sentence in file.sentences)
    return heapq.nlargest(count, scored, key=lambda pair: pair[1].probability)


def narrow_to(ranking: Ranking) -> Iterator[CheckedFile]:
    """The files with only the ranked sentences and their findings."""
    for file in {file.name: file for file, _ in ranking}.values():
        sentences = [sentence for owner, sentence in ranking if owner is file]
        inside = {(one.rule, one.start) for sentence in sentences for one in file.report.findings_in(sentence.number)}
        yield replace(
            file, sentences=sentences, findings=[one for one in file.findings if (one.rule, one.start) in inside]
        )


def write_ranking(ranking: Ranking, stream: TextIO, *, concise: bool) -> None:
    paint = Painter(stream)
    for file, sentence in ranking:
        head = f"{paint(location(file, sentence.start), 'bold')}: {paint(f'{sentence.probability:.0%}', 'yellow')}"
        print(head, printable(" ".join(file.text[sentence.start : sentence.end].split())), file=stream)
        if concise:
            continue
        findings = [one for one in file.report.findings_in(sentence.number) if one.rule != NEEDS_EDITING]
        messages = [finding.message for finding in findings]
        rows = [f"{finding.rule}: {finding.message}" for finding in findings]
        rows += [f"why: {reason}" for reason in file.report.reasons(sentence.number) if reason not in messages]
        if corrected := file.report.corrected(sentence.number):
            rows.append(f"fixed: {corrected}")
        print(*(f"      = {printable(row)}" for row in rows), "", sep="\n", file=stream)
