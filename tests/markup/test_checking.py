"""From source to fixed source, through the real checks."""

import pytest
from checking import check


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("latex", r"\def\via{by way of}It goes \via{} of the bay.", r"\def\via{by way of}It goes \via{} the bay."),
        ("latex", "It is in the % note\nthe \\emph{bay}.", "It is in the % note\n\\emph{bay}."),
        ("latex", "She wrote ``in the the bay'' once.", None),
        ("latex", "% sciedit: ignore-next-line repeated-word\nIt is in the the bay.", None),
        ("markdown", "It is in **the** the bay.", "It is in **the** bay."),
        ("markdown", "| Depth | Depth |\n|-|-|\n| deep | deep |", None),
    ],
)
def test_a_repeated_word_among_markup(language, source, expected):
    assert check(source, language, rules=["repeated-word"]).fixed == (expected or source)
