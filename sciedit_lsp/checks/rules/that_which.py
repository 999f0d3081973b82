from sciedit_lsp.checks.rule import Rule


class ThatWhich(Rule):
    """A relative clause starts with the wrong word.

    A clause that is set off by a comma starts with "which", or with "who" for people. In a defining clause both "that"
    and "which" are accepted.

    Before: We use the Euler method, that is described below.

    After: We use the Euler method, which is described below.
    """

    name = "that-which"
