from sciedit_lsp.checks.rule import Rule


class MissingWord(Rule):
    """A small word is missing.

    English needs a subject and a verb in every clause, "to" before most infinitives, and a preposition after many
    verbs.

    Before: This allows us compute the integral.

    After: This allows us to compute the integral.
    """

    name = "missing-word"
