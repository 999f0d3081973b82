from sciedit_lsp.checks.rule import Rule


class ConfusedWord(Rule):
    """A correctly spelled word stands for a similar one.

    Examples are "then" and "than", "affect" and "effect", "principle" and "principal", "less" and "fewer".

    Before: The new method is faster then the baseline.

    After: The new method is faster than the baseline.
    """

    name = "confused-word"
