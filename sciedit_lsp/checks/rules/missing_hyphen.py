from sciedit_lsp.checks.rule import Rule


class MissingHyphen(Rule):
    """A compound needs a hyphen.

    Words that together describe the following noun are hyphenated, so that the reader sees what belongs to what.

    Before: We study a two dimensional model of the flow.

    After: We study a two-dimensional model of the flow.
    """

    name = "missing-hyphen"
