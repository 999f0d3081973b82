from sciedit_lsp.checks.rule import Rule


class MissingComma(Rule):
    """A comma is missing.

    Commas show where an opening phrase ends, keep clauses and the items of a list apart, and set off asides and clauses
    that only add information. A comma that is a matter of taste is reported only where editors usually add it.

    Before: However the effect vanishes at high temperatures.

    After: However, the effect vanishes at high temperatures.
    """

    name = "missing-comma"
