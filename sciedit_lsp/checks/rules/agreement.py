from sciedit_lsp.checks.rule import Rule


class Agreement(Rule):
    """A verb, or a word such as "this", does not agree with its noun in number.

    The verb follows the head of its subject, not the nearest noun.

    Before: The results of the second experiment shows a clear trend.

    After: The results of the second experiment show a clear trend.
    """

    name = "agreement"
