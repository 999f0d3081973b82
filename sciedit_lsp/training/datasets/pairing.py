"""Finds what became of each sentence in an edited version, where sentences may have been split, joined or rewritten."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from msgspec.structs import replace

from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.language.tokens import token_spans, words_of
from sciedit_lsp.training.datasets.edited import EditedSentence
from sciedit_lsp.training.datasets.plain_text import plain_sentence

_MOST_TOKENS_MATCHED_EXACTLY = 3000  # difflib takes quadratic time unless it may skip the commonest words


def pair_sentences(before: Sequence[Sentence], versions: Sequence[Sequence[Sentence]]) -> list[EditedSentence]:
    """`versions` has the sentences of each editor's text."""
    counterparts = [list(_counterparts(before, after)) for after in versions]
    return [
        EditedSentence(sentence, tuple(_in_place_of(sentence, found[number]) for found in counterparts))
        for number, sentence in enumerate(before)
    ]


def _in_place_of(sentence: Sentence, new: Sentence) -> Sentence:
    return replace(
        new, kind=sentence.kind, opens_passage=sentence.opens_passage, closes_passage=sentence.closes_passage
    )


def _counterparts(before: Sequence[Sentence], after: Sequence[Sentence]) -> Iterator[Sentence]:
    matcher = SequenceMatcher(None, [one.text for one in before], [one.text for one in after], autojunk=False)
    for operation, start, end, new_start, new_end in matcher.get_opcodes():
        if operation == "equal" or end - start == new_end - new_start == 1:
            yield from after[new_start:new_end]
        elif start < end:
            yield from _cut_alike(before[start:end], after[new_start:new_end])


def _cut_alike(before: Sequence[Sentence], after: Sequence[Sentence]) -> Iterator[Sentence]:
    """Cuts the new text where the old sentences ended."""
    old, new = [words_of(one.text) for one in before], [words_of(one.text) for one in after]
    old_words, new_words = [word for words in old for word in words], [word for words in new for word in words]
    matcher = SequenceMatcher(None, old_words, new_words, autojunk=len(new_words) > _MOST_TOKENS_MATCHED_EXACTLY)
    kept = [(i + step, j + step) for i, j, size in matcher.get_matching_blocks() for step in range(size)]
    anchors = [(-1, -1), *kept, (len(old_words), len(new_words))]
    new_edges = [0, *accumulate(map(len, new))]
    whole = dict(zip(pairwise(new_edges), after, strict=True))
    spans = [(number, *span) for number, one in enumerate(after) for span in token_spans(one.text)]
    cuts = [_cut_at(edge, anchors, new_edges) for edge in (0, *accumulate(map(len, old)))]
    for (_, start), (end, _) in pairwise(cuts):
        yield whole.get((start, end)) or plain_sentence(_text_of(after, spans[start:end]))


def _cut_at(edge: int, anchors: list[tuple[int, int]], new_edges: list[int]) -> tuple[int, int]:
    """Where the text before an old sentence boundary ends and the text after it starts. New sentences lie between."""
    position = bisect_left(anchors, (edge, -1))
    (old_last, new_last), (_, new_next) = anchors[position - 1], anchors[position]
    between = new_edges[bisect_left(new_edges, new_last + 1) : bisect_left(new_edges, new_next + 1)]
    if between:
        return between[0], between[-1]
    cut = min(new_last + edge - old_last, new_next)
    return cut, cut


def _text_of(sentences: Sequence[Sentence], spans: list[tuple[int, int, int]]) -> str:
    extents: dict[int, tuple[int, int]] = {}
    for number, start, end in spans:
        extents[number] = (extents.get(number, (start, end))[0], end)
    return " ".join(sentences[number].text[start:end] for number, (start, end) in extents.items())
