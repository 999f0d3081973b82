"""Edits of prose become edits of the source, placed where an author would put them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate, pairwise, takewhile
from operator import eq

from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.markup.passage import PlaceholderKind
from sciedit_lsp.markup.source_map import Origin, Piece, SourceMap, Wrapper

_STAND_IN = re.compile(r"_(?:MATHDISP|MATH|CITE|REF)_")
_TOKEN = re.compile(rf"{_STAND_IN.pattern}|[^\W_]+|.", re.DOTALL)
_GLUED_DISPLAY = re.compile(r"[\w-]_MATHDISP_|_MATHDISP_[,.;]?[\w-]")
_CLOSING_MARKS = ",.;:!?"
_LONGEST_COMPARED = 300  # tokens
_CONTEXT = 80  # characters on each side in which a fix could complete a hazard


class _HarmfulError(Exception):
    """The change cannot be made without harming markup or words that are not the author's."""


def map_edits(source_map: SourceMap, edits: Iterable[Edit]) -> list[Edit] | None:
    """In the block's offsets and in order; None where the change would do harm."""
    text = source_map.passage.text
    edits = _joined(edits)
    if any(not 0 <= edit.start <= edit.end <= len(text) for edit in edits):
        return None
    if "_MATHDISP_" in text and _GLUED_DISPLAY.search(apply_edits(text, edits)):
        return None
    try:
        steps = [step for edit in edits for step in _steps(text, edit)]
        for number, step in enumerate(steps):
            if not step.text:
                low = steps[number - 1].end if number else 0
                high = steps[number + 1].start if number + 1 < len(steps) else len(text)
                steps[number] = _neatest_deletion(source_map, step, low, high)
        mapped = _joined(edit for step in steps for edit in _map_step(source_map, step))
    except _HarmfulError:
        return None
    return None if _does_harm(source_map, mapped) else mapped


def _joined(edits: Iterable[Edit]) -> list[Edit]:
    joined: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if joined and joined[-1].end == edit.start:
            joined[-1] = Edit(joined[-1].start, edit.end, joined[-1].text + edit.text)
        else:
            joined.append(edit)
    return joined


def _steps(text: str, edit: Edit) -> Iterator[Edit]:
    """Word by word, so that what an edit merely repeats (a tie, a formula, an emphasized word) stays as it is."""
    old, new = _TOKEN.findall(text, edit.start, edit.end), _TOKEN.findall(edit.text)
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    starts = list(accumulate(map(len, old), initial=edit.start))
    if not old or not new or len(old) + len(new) > _LONGEST_COMPARED:
        if old != new:
            yield Edit(edit.start, starts[-1], "".join(new))
        return
    matcher = SequenceMatcher(" ".__eq__, [*map(str.lower, old)], [*map(str.lower, new)], autojunk=False)
    for _, first, last, new_first, new_last in matcher.get_opcodes():
        if last - first == new_last - new_first:
            for number, token in enumerate(new[new_first:new_last], first):
                if token != old[number]:
                    yield Edit(starts[number], starts[number + 1], token)
        else:
            yield Edit(starts[first], starts[last], "".join(new[new_first:new_last]))


def _neatest_deletion(source_map: SourceMap, step: Edit, low: int, high: int) -> Edit:
    """Deleting "the " or " the" gives the same prose; one of them may spare a line break, a tie or a wrapper."""
    text, length = source_map.passage.text, step.end - step.start
    first = last = step.start
    while first > max(low, step.start - length) and text[first - 1] == text[first + length - 1]:
        first -= 1
    while last + length < min(high, step.end + length) and text[last] == text[last + length]:
        last += 1

    def cost(candidate: Edit) -> tuple[int, ...]:
        try:
            cuts = _joined(_map_step(source_map, candidate))
        except _HarmfulError:
            return (2,)
        removed = "".join(source_map.block[cut.start : cut.end] for cut in cuts)
        distance = abs(candidate.start - step.start)
        return _does_harm(source_map, cuts), len(cuts), "\n" in removed, len(removed), "~" in removed, distance

    starts = [start for start in range(first, last + 1) if start == step.start or not _splits_word(text, start)]
    return min((Edit(start, start + length, "") for start in starts), key=cost)


def _splits_word(text: str, offset: int) -> bool:
    return 0 < offset < len(text) and text[offset - 1 : offset + 1].isalnum()


def _map_step(source_map: SourceMap, step: Edit) -> list[Edit]:
    if step.start == step.end and _starts_own_lines(source_map, step.start):
        if step.start == 0 or not step.text.endswith(" "):
            raise _HarmfulError
        step = Edit(step.start - 1, step.start - 1, " " + step.text[:-1])
    if step.start < step.end and source_map.piece_number(step.start) != source_map.piece_number(step.end - 1):
        step = _trimmed(source_map.passage.text, step)
    if any(start < step.end and step.start < end for start, end in source_map.passage.locked):
        raise _HarmfulError
    written = _spelled(source_map, step.text)
    if step.start == step.end:
        point = _insertion_point(source_map, step)
        return [Edit(point, point, written)]
    cuts = [_cut(piece, step) for piece in _pieces_under(source_map, step)]
    if not cuts or (step.start in source_map.slots and step.text.strip(_CLOSING_MARKS)):
        raise _HarmfulError
    return [Edit(start, end, "" if number else written) for number, (start, end) in enumerate(cuts)]


def _starts_own_lines(source_map: SourceMap, offset: int) -> bool:
    """Whether a display or a listing starts here, which must stay first on its line."""
    return any(
        found.start == offset and (found.kind is PlaceholderKind.DISPLAY or not found.source)
        for found in source_map.passage.placeholders
    )


def _trimmed(text: str, step: Edit) -> Edit:
    """A word with an accent command or a brace in it is changed only where it differs."""
    old, new = text[step.start : step.end], step.text
    if not (old.isalpha() and new.isalpha()):
        return step
    before = _shared_length(old, new)
    after = _shared_length(old[before:][::-1], new[before:][::-1])
    return Edit(step.start + before, step.end - after, new[before : len(new) - after])


def _shared_length(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def _spelled(source_map: SourceMap, text: str) -> str:
    spellings = [source_map.syntax.escapes.get(character, character) for character in text]
    if None in spellings or _STAND_IN.search(text):
        raise _HarmfulError
    return "".join(filter(None, spellings))


def _pieces_under(source_map: SourceMap, step: Edit) -> Iterator[Piece]:
    for number in range(source_map.piece_number(step.start), len(source_map.pieces)):
        piece = source_map.pieces[number]
        if piece.start >= step.end and piece.end > step.end:
            return
        yield piece


def _cut(piece: Piece, step: Edit) -> tuple[int, int]:
    if piece.origin is Origin.LITERAL:
        shift = piece.source_start - piece.start
        return max(piece.start, step.start) + shift, min(piece.end, step.end) + shift
    if piece.origin is Origin.FIXED or piece.start < step.start or piece.end > step.end:
        raise _HarmfulError
    return piece.source_start, piece.source_end


def _insertion_point(source_map: SourceMap, step: Edit) -> int:
    text, offset, new = source_map.passage.text, step.start, step.text
    if offset in source_map.slots and not new.strip(_CLOSING_MARKS):
        return source_map.slots[offset]
    follows_display = offset in source_map.slots or offset - 1 in source_map.slots
    if follows_display and text[offset - 1] != " ":
        raise _HarmfulError  # words have no place inside it
    left = source_map.character_range(offset - 1) if offset else None
    right = source_map.character_range(offset) if offset < len(text) else None
    if left and right and left[1] > right[0]:
        raise _HarmfulError  # inside one command or formula
    leads = left is None or text[offset - 1] in " ([" or (new[-1] in " -([" and text[offset : offset + 1].isalnum())
    if right and leads:
        return right[0] if new[-1].isalnum() else _outside(source_map, right[0], opening=True)
    assert left is not None
    return left[1] if new[0].isalnum() else _outside(source_map, left[1], opening=False)


def _outside(source_map: SourceMap, point: int, *, opening: bool) -> int:
    """Leave each wrapper that starts, or ends, here, unless it holds the whole sentence."""
    for wrapper in source_map.wrappers:  # inner ones come first
        between = (wrapper.inner_start, point) if opening else (point, wrapper.inner_end)
        if wrapper.inner_start <= point <= wrapper.inner_end and not _prose_within(source_map, *between):
            if _holds_sentence(source_map, wrapper):
                break
            point = wrapper.start if opening else wrapper.end
    return point


def _prose_within(source_map: SourceMap, start: int, end: int) -> bool:
    return start < end and any(piece.source_start < end and start < piece.source_end for piece in source_map.pieces)


def _holds_sentence(source_map: SourceMap, wrapper: Wrapper) -> bool:
    start, end = source_map.source_range(0, len(source_map.passage.text))
    inside = source_map.block[wrapper.inner_start : wrapper.inner_end]
    return (wrapper.inner_start <= start and end <= wrapper.inner_end) or (" " in inside and inside[-1] in ".?!")


def _does_harm(source_map: SourceMap, edits: list[Edit]) -> bool:
    if not edits:
        return False
    if any(before.end > after.start for before, after in pairwise(edits)):
        return True
    for wrapper in source_map.wrappers:
        inside = [edit for edit in edits if wrapper.inner_start <= edit.start and edit.end <= wrapper.inner_end]
        if inside and _spoils(_excerpts(source_map.block, wrapper.inner_start, wrapper.inner_end, inside)):
            return True
    low, high = max(edits[0].start - _CONTEXT, 0), edits[-1].end + _CONTEXT
    before, after = (
        Counter("".join(found.split()) for found in re.findall(source_map.syntax.hazards, "\n" + text))
        for text in _excerpts(source_map.block, low, high, edits)
    )
    return not after <= before


def _excerpts(block: str, start: int, end: int, edits: list[Edit]) -> tuple[str, str]:
    """A stretch of the block before and after the edits."""
    before = block[start:end]
    return before, apply_edits(before, [Edit(edit.start - start, edit.end - start, edit.text) for edit in edits])


def _spoils(contents: tuple[str, str]) -> bool:
    """Whether a wrapper is left empty, or with a space at its edge, which undoes emphasis in Markdown."""
    before, after = contents
    return not after.strip() or (before == before.strip() and after != after.strip())
