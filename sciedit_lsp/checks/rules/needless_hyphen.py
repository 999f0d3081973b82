from sciedit_lsp.checks.rule import Rule


class NeedlessHyphen(Rule):
    """A hyphen joins words that should be apart, or splits a single word.

    An adverb in -ly takes no hyphen, and most compounds lose theirs when no noun follows. Most journals close up common
    prefixes.

    Before: This is a widely-used method.

    After: This is a widely used method.
    """

    name = "needless-hyphen"
