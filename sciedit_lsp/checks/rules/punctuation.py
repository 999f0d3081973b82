from sciedit_lsp.checks.rule import Rule


class Punctuation(Rule):
    """A semicolon or a colon is missing, needless or in place of another mark.

    A semicolon joins two complete statements, which a comma alone cannot. A colon follows a complete statement and
    leads to its explanation or to a list.

    Before: The method is fast, however, it needs much memory.

    After: The method is fast; however, it needs much memory.
    """

    name = "punctuation"
