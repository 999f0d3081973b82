from sciedit_lsp.checks.rule import Rule


class VerbForm(Rule):
    """A verb has the wrong form.

    The passive and the perfect take the past participle, a modal verb or "to" takes the plain form, and a preposition
    takes the -ing form.

    Before: The coefficients can be find by solving a linear system.

    After: The coefficients can be found by solving a linear system.
    """

    name = "verb-form"
