import unicodedata

import pytest
from markup.reading import LATEX, MARKDOWN, PLAIN, assert_sound, shown

from sciedit_lsp.markup.reader import read_prose

DOUBLING = "".join(f"\\def\\{'a' * n}{{\\{'a' * (n + 1)}\\{'a' * (n + 1)} x}}" for n in range(1, 40))


@pytest.mark.parametrize(
    ("language", "hostile", "notice"),
    [
        (LATEX, DOUBLING + r"See \a.", "expands too far"),
        (LATEX, r"\def\a{x\b}\def\b{y\a}See \a.", "refers to itself"),
        (LATEX, r"\def\a#1{#1#1}See " + r"\a{" * 15 + "x" + "}" * 15, None),
        (LATEX, r"\emph{" * 10_000 + "x" + "}" * 10_000, "nested"),
        (LATEX, r"\begin{figure}" * 10_000 + r"\end{figure}" * 10_000, "nested"),
        (LATEX, "word " * 200_000, None),
        (MARKDOWN, "word " * 200_000, None),
        (MARKDOWN, "> " * 10_000 + "x", None),
        (MARKDOWN, "[" * 1_000_000, "characters of markup"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_hostile_input_leaves_the_rest_checked(language, hostile, notice):
    prose = read_prose(f"{hostile}\n\nThe rest.", language)
    assert prose.passages[-1].passage.text == "The rest."
    assert [notice in found.message for found in prose.notices] == ([True] if notice else [])


CLEAN = 'A naïve "first" try isn\'t $a + b$ at 5 K.\n\nThe second one.\n'


@pytest.mark.parametrize("language", [LATEX, MARKDOWN, PLAIN])
@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("a + b", "a +\r\nb").replace(" try ", "\r\ntry\r\n  "),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace('"first"', "“ﬁrst”").replace("'", "’"),
        CLEAN.replace("5 K", "5\u00a0K").replace("second", "sec\u00adond"),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(language, saved):
    assert [p.passage for p in read_prose(saved, language).passages] == [
        p.passage for p in read_prose(CLEAN, language).passages
    ]


def test_a_stand_in_typed_by_the_author_is_a_placeholder_too():
    assert shown(read_prose("The word _CITE_ here.", PLAIN)) == "The word <opaque> here."


@pytest.mark.parametrize(("language", "source"), [(MARKDOWN, "A[b [c]\n# d]{e=f} words"), (MARKDOWN, "!!! n\nti")])
def test_what_fuzzing_found(language, source):
    assert_sound(source, language)
