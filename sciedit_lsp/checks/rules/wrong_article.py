from sciedit_lsp.checks.rule import Rule


class WrongArticle(Rule):
    """The indefinite article stands for the definite one, or the reverse.

    "The" says that the reader can tell which one is meant: it is the only one, or it was mentioned before. "A" brings
    in one of several. The choice changes the meaning, so read the sentence before you accept the fix.

    Before: On an other hand, the bound is tight.

    After: On the other hand, the bound is tight.
    """

    name = "wrong-article"
