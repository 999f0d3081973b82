from sciedit_lsp.checks.rule import Rule


class NounNumber(Rule):
    """A noun is singular where the plural is needed, or the reverse.

    A countable noun is plural after a number above one, after words such as "several" and in general statements. A noun
    that modifies another is usually singular.

    Before: We consider three class of boundary conditions.

    After: We consider three classes of boundary conditions.
    """

    name = "noun-number"
