from sciedit_lsp.checks.rule import Rule


class NeedlessComma(Rule):
    """A comma separates words that belong together.

    English puts no comma before "that", between a subject and its verb, or before a citation or a formula that is part
    of the clause.

    Before: Note, that the bound does not depend on $n$.

    After: Note that the bound does not depend on $n$.
    """

    name = "needless-comma"
