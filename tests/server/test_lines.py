import re

from hypothesis import given, settings
from hypothesis import strategies as st

from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.server.lines import Lines
from sciedit_lsp.server.typing_grace import difference

TEXTS = st.text("a é€𝛼\r\n\f\u2028", max_size=12)
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@settings(derandomize=True, deadline=None, max_examples=400)
@given(TEXTS, TEXTS, TEXTS, TEXTS, st.sampled_from(list(CODECS)))
def test_positions_in_an_edited_text_are_those_of_the_protocol(before, old, new, after, encoding):
    lines = Lines(before + old + after, encoding).edited(Edit(len(before), len(before + old), new))
    text = before + new + after
    codec, width = CODECS[encoding]
    for offset in range(len(text) + 1):
        if not (offset and text.startswith("\r\n", offset - 1)):
            rows = re.split(r"\r\n|\r|\n", text[:offset])
            expected = {"line": len(rows) - 1, "character": len(rows[-1].encode(codec)) // width}
            assert lines.position(offset) == expected
            assert lines.offset(**expected) == offset


def test_an_impossible_position_means_the_nearest_one():
    lines = Lines("a𝛼b\r\nc", "utf-16")
    assert [lines.offset(0, 2), lines.offset(0, 99), lines.offset(9, 0)] == [1, 3, 6]


@settings(derandomize=True, deadline=None)
@given(TEXTS, TEXTS)
def test_a_difference_turns_one_text_into_the_other(old, new):
    assert apply_edits(old, [difference(old, new)]) == new
