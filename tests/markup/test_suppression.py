import re

import pytest
from markup.reading import LATEX, MARKDOWN

from sciedit_lsp.markup.reader import read_prose


def silenced(source, language, rule):
    prose = read_prose(source, language)
    return "".join(word[0] for word in re.finditer("[A-Z]", source) if prose.is_suppressed(rule, word.start()))


@pytest.mark.parametrize(("language", "comment"), [(LATEX, r"% sciedit: \1"), (MARKDOWN, r"<!-- sciedit: \1 -->")])
@pytest.mark.parametrize(
    ("source", "spelling", "other"),
    [
        ("A\n(off)\nB\n\nC\n(on)\nD", "BC", "BC"),
        ("A (off spelling, verb-form)\nB\n\n(on spelling)\nC", "B", ""),
        ("(off)\nA\n(on spelling)\nB", "A", "AB"),
        ("A\n(ignore-next-line)\n\nB\nC", "B", "B"),
        ("A\nB (ignore-line spelling)\nC", "B", ""),
    ],
)
def test_comments_turn_rules_off(language, comment, source, spelling, other):
    source = re.sub(r"\((.*?)\)", comment, source)
    assert (silenced(source, language, "spelling"), silenced(source, language, "agreement")) == (spelling, other)


def test_a_comment_shown_as_code_does_nothing():
    assert silenced("\\verb|% sciedit: off| A", LATEX, "spelling") == ""
    assert silenced("`<!-- sciedit: off -->`\n```\n<!-- sciedit: off -->\n```\nA", MARKDOWN, "spelling") == ""
