from sciedit_lsp.checks.rule import Rule


class NeedlessArticle(Rule):
    """An article stands where English has none.

    Uncountable nouns ("information", "evidence") never take "a". Plurals and uncountable nouns in a general sense
    take no "the", nor do most names or numbered items such as "Lemma 2".

    Before: These measurements provide an information about the surface.

    After: These measurements provide information about the surface.
    """

    name = "needless-article"
