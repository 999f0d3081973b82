"""A case marks each fault as ⟦wrong|right⟧. Text with no such mark must be left alone."""

import re
from unittest.mock import patch

from checking import check

_FAULT = re.compile(r"⟦(.*?)\|(.*?)⟧", re.DOTALL)


def cases(table):
    """From a rule's name and its cases, one a line; ¶ parts paragraphs."""
    return [
        (rule, line.strip().replace(" ¶ ", "\n\n"))
        for rule, lines in table.items()
        for line in lines.strip().splitlines()
    ]


# Some rules also report the tagger's edits, which change with each training. These cases are about the patterns.
@patch("sciedit_lsp.checks.verdict.decide", new=lambda *_: ())
def assert_case(rule, case, language="latex", **settings):
    wrong, right = (_FAULT.sub(side, case) for side in (r"\1", r"\2"))
    checked = check(wrong, language, rules=rule.split(), **settings)
    assert checked.fixed == right, checked.fixed
    assert bool(checked.findings) == (wrong != right), checked.flagged
    again = check(right, language, rules=rule.split(), **settings)
    assert not again.findings, again.flagged
